// Every sound, synthesised: a harp in the double harmonic scale, and stone.

const SCALE = [0, 1, 4, 5, 7, 8, 11];
const TONIC_HZ = 293.66;

/** @param {number} step */
const frequencyOf = (step) => TONIC_HZ * 2 ** (Math.floor(step / 7) + SCALE[((step % 7) + 7) % 7] / 12);

/** @param {AudioContext} context */
export function createVoices(context) {
  const output = new DynamicsCompressorNode(context);
  const level = new GainNode(context);
  output.connect(level).connect(context.destination);
  // A short, dull echo gives the room its walls.
  const echo = new DelayNode(context, { delayTime: 0.13 });
  echo.connect(new BiquadFilterNode(context, { frequency: 1800 })).connect(new GainNode(context, { gain: 0.28 })).connect(echo);
  echo.connect(new GainNode(context, { gain: 0.3 })).connect(output);

  const hiss = context.createBuffer(1, context.sampleRate, context.sampleRate);
  hiss.copyToChannel(Float32Array.from({ length: hiss.length }, () => Math.random() * 2 - 1), 0);

  /** @type {(source: AudioScheduledSourceNode, last: AudioNode, volume: number, seconds: number, delay: number) => void} */
  function strike(source, last, volume, seconds, delay) {
    const start = context.currentTime + delay;
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.006);
    envelope.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    last.connect(envelope).connect(output);
    envelope.connect(echo);
    source.start(start);
    source.stop(start + seconds);
  }

  /** @type {(step: number, delay?: number, volume?: number, seconds?: number) => void} */
  function pluck(step, delay = 0, volume = 0.28, seconds = 0.7) {
    const string = new OscillatorNode(context, { type: "triangle", frequency: frequencyOf(step) });
    const overtone = new OscillatorNode(context, { frequency: frequencyOf(step) * 3 });
    strike(string, string, volume, seconds, delay);
    strike(overtone, overtone, volume / 4, seconds / 3, delay);
  }

  /** @type {(frequency: number, volume: number, seconds: number, delay?: number) => void} */
  function grind(frequency, volume, seconds, delay = 0) {
    const source = new AudioBufferSourceNode(context, { buffer: hiss, loop: true });
    const filter = new BiquadFilterNode(context, { type: "bandpass", frequency, Q: 1.2 });
    strike(source, source.connect(filter), volume, seconds, delay);
  }

  /** @type {(steps: number[], gap: number, delay?: number) => void} */
  const run = (steps, gap, delay = 0) => steps.forEach((step, index) => pluck(step, delay + index * gap, 0.22, 1.1));

  const sounds = {
    pick: () => grind(2400, 0.3, 0.05),
    swap: () => grind(1100, 0.35, 0.13),
    refuse: () => [0, 0.09].forEach((delay) => pluck(-7 + (delay ? -1 : 0), delay, 0.25, 0.14)),
    clear(pitch = 0, might = 0) {
      const step = Math.min(pitch, 7) * 2;
      grind(1700, 0.4, 0.22);
      grind(260, 0.6, 0.1, 0.2);
      // Each tile past the third adds a higher note, and from the fifth a gong sounds under them.
      [0, 2, 4, 7, 9, 11, 14].slice(0, 3 + might).forEach((offset, index) => pluck(step + offset, index * 0.04, 0.2 + might * 0.04, 0.7 + might * 0.2));
      if (might < 2) return;
      pluck(-7 * (might > 2 ? 2 : 1), 0, 0.6, might * 0.6);
      grind(90, might * 0.7, might * 0.3);
    },
    crack: () => [0, 0.05, 0.13].forEach((delay) => grind(3400 - delay * 14_000, 0.9, 0.07, delay)),
    unseal() {
      [0, 0.04, 0.1, 0.19].forEach((delay) => grind(3000 - delay * 12_000, 1.2, 0.12, delay));
      run([4, 7, 11], 0.09, 0.2);
    },
    award: () => run([7, 9, 11, 14, 16], 0.06, 0.1),
    place() {
      grind(300, 0.9, 0.16);
      pluck(7);
    },
    warp: () => run([14, 11, 8, 4, 8, 11, 15], 0.045),
    deal: () => run([7, 5, 4, 2, 0], 0.06),
    door() {
      grind(110, 2, 1.8);
      run([0, 2, 4, 7, 9, 11, 14], 0.11, 0.4);
    },
    find: () => run([18, 21, 25], 0.12, 1.3),
    triumph: () => run([0, 4, 7, 9, 11, 14, 18, 21], 0.12, 0.3),
    extra_move: () => run([11, 14, 18], 0.07, 0.15),
    yourTurn: () => run([7, 11, 14, 14], 0.13, 0.2),
    theirTurn: () => run([4, 0], 0.16, 0.2),
    over: () => run([4, 2, 1, 0, -7], 0.24, 0.3),
  };

  return {
    /** @type {(name: keyof typeof sounds, volume: number, pitch: number, might: number) => void} `volume` is from 0 to 1. */
    play(name, volume, pitch, might) {
      // The ear hears the square of it as an even slope.
      level.gain.value = volume ** 2;
      sounds[name](pitch, might);
    },
  };
}

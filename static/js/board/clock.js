// Runs animations. It asks for a frame only while something moves, and draws at most once in each.

/** @typedef {{elapsed: number, duration: number, step: (progress: number) => void, end: () => void, idle: boolean}} Run */

// After a stall, motion goes on from where it was seen.
const LONGEST_STEP_MS = 100;

export class Clock {
  /** 2 is twice as fast. */
  speed = 1;
  /** @type {Set<Run>} */
  #runs = new Set();
  #frame = 0;
  #last = 0;
  #draw;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  /** Whether motion is skipped. A hidden tab gets no frames. */
  get instant() {
    return this.speed === Infinity || document.hidden;
  }

  /**
   * Calls `step` now and in each frame, with a progress from 0 to exactly 1.
   * @param {number} duration in milliseconds at normal speed
   * @param {(progress: number) => void} step
   * @param {boolean} [idle] whether it is only decoration, which any real move cuts short
   * @returns {Promise<void>}
   */
  run(duration, step, idle = false) {
    const instant = duration === 0 || this.instant;
    step(instant ? 1 : 0);
    this.redraw();
    if (instant) return Promise.resolve();
    return new Promise((end) => this.#runs.add({ elapsed: 0, duration, step, end, idle }));
  }

  /** Takes every animation straight to its end. */
  finish() {
    this.#advance(Infinity);
    this.redraw();
  }

  finishIdle() {
    this.#advance(Infinity, [...this.#runs].filter(({ idle }) => idle));
  }

  redraw() {
    if (this.#frame) return;
    this.#last = performance.now();
    this.#frame = requestAnimationFrame((now) => this.#tick(now));
  }

  /** @param {number} now */
  #tick(now) {
    this.#advance(Math.min(Math.max(now - this.#last, 4), LONGEST_STEP_MS) * this.speed);
    this.#last = now;
    this.#frame = this.#runs.size ? requestAnimationFrame((next) => this.#tick(next)) : 0;
    this.#draw();
  }

  /** @param {number} time */
  #advance(time, runs = [...this.#runs]) {
    for (const run of runs) {
      run.elapsed += time;
      run.step(Math.min(run.elapsed / run.duration, 1));
      if (run.elapsed < run.duration) continue;
      this.#runs.delete(run);
      run.end();
    }
  }
}

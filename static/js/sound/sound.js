// Plays sounds and vibrations, if they are switched on. Nothing is loaded or started before the player's first gesture.
import { mightOf } from "../core/might.js";
import { setting } from "../core/settings.js";

const REST_MS = 4000;
/** @type {Record<string, number[]>} Milliseconds on and off. */
const PULSES = { crack: [25], unseal: [40, 50, 70], door: [30, 40, 30, 40, 160] };

/** A desktop's browser has the function, but no motor. */
export const canVibrate = "vibrate" in navigator && navigator.maxTouchPoints > 0;

/** @type {AudioContext | undefined} */
let context;
/** @type {ReturnType<import("./voices.js").createVoices> | undefined} */
let voices;
let restTimer = 0;
let endingOwed = false;

/** Runs the audio device only for a while after it was last needed. */
function wake() {
  if (context?.state !== "running") context?.resume().catch(() => {});
  clearTimeout(restTimer);
  restTimer = window.setTimeout(() => context?.suspend(), REST_MS);
}

async function unlock() {
  if (!setting("sound") || !window.AudioContext || navigator.userActivation?.isActive === false) return;
  if (context) return wake();
  // "Ambient" mixes with the player's own music instead of pausing it.
  Object.assign(Reflect.get(navigator, "audioSession") ?? {}, { type: "ambient" });
  context = new AudioContext();
  wake();
  // If the sounds fail to load, the game goes on in silence.
  voices = (await import("./voices.js").catch(() => null))?.createVoices(context);
}

for (const gesture of ["pointerdown", "pointerup", "keydown"]) addEventListener(gesture, unlock);

/** @param {number[]} pulses felt only just after a gesture, so never for someone else's move */
export function vibrate(pulses) {
  if (canVibrate && setting("vibration") && navigator.userActivation?.isActive) navigator.vibrate(pulses);
}

/**
 * @param {Parameters<NonNullable<typeof voices>["play"]>[0]} name
 * @param {number} [pitch] steps up the scale
 * @param {number} [might] of a combination
 */
export function playSound(name, pitch = 0, might = 0) {
  if (name in PULSES) vibrate(PULSES[name]);
  // A player who waits for their turn may well do so in another tab.
  if (!voices || !setting("sound") || (document.hidden && name !== "yourTurn")) return;
  wake();
  voices.play(name, setting("volume"), pitch, might);
}

/** @type {(event: GameEvent, wave: number) => void} */
export function playEvent(event, wave) {
  const { type } = event;
  if (type === "clear") {
    const might = Math.max(...event.combos.map(mightOf));
    if (might) vibrate([might * 18]);
    playSound(type, wave - 1, might);
    // A swap has sounded at the gesture, a level as its door opened, and the sound of a turn depends on whose it is.
  } else if (type !== "swap" && type !== "turn" && type !== "level") playSound(type);
}

/** A game has ended before the player's eyes. Its last phrase waits until it is known how well it went. */
export function expectEnding() {
  endingOwed = true;
}

/** @param {unknown} triumphant whether the phrase rises. It is played only if it is expected, and once. */
export function playEnding(triumphant) {
  if (endingOwed) playSound(triumphant ? "triumph" : "over");
  endingOwed = false;
}

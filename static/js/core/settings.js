// The player's settings.
import { recall, remember } from "./storage.js";

const DEFAULTS = { sound: true, volume: 0.7, vibration: true, idleHints: true, speed: 1 };
/** @typedef {typeof DEFAULTS} Settings */

/** Fires `change` after any setting has changed. */
export const settingsEvents = new EventTarget();

/**
 * @template {keyof Settings} K
 * @param {K} name
 */
export const setting = (name) => recall(name, DEFAULTS[name]);

/**
 * @template {keyof Settings} K
 * @param {K} name
 * @param {Settings[K]} value
 */
export function changeSetting(name, value) {
  remember(name, value);
  settingsEvents.dispatchEvent(new Event("change"));
}

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const prefersStillness = () => reducedMotion.matches;

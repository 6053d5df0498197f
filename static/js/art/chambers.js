// The tomb's seven chambers. They are numbered from 1, like levels, and past the seventh they come round again, a floor deeper.
import { weekdayOf } from "../core/days.js";
import { t } from "../core/i18n.js";
import "./chambers.css";

/** The hue of each one's light. The rest of its look is in the styles. */
const HUES = [32, 186, 228, 8, 120, 262, 42];
/** How far the light's hue turns on each deeper floor, before it comes back to the first of these. */
const DEEPER_HUES = [70, -70, 150];

/** @param {number} chamber */
const placeOf = (chamber) => ({ kind: ((chamber - 1) % HUES.length) + 1, depth: Math.ceil(chamber / HUES.length) });

/** @param {string} date @returns {number} 1 for Monday, up to 7 for Sunday */
export const chamberOfDay = (date) => weekdayOf(date) + 1;

/** @param {number} chamber */
export function chamberName(chamber) {
  const { kind, depth } = placeOf(chamber);
  const name = t(`chamber.${kind}`);
  return depth > 1 ? t("chamber.deeper", { name, depth }) : name;
}

/** @param {number} chamber */
export function chamberHue(chamber) {
  const { kind, depth } = placeOf(chamber);
  return HUES[kind - 1] + (depth > 1 ? DEEPER_HUES[(depth - 2) % DEEPER_HUES.length] : 0);
}

/**
 * Gives an element a chamber's scenery, which is only then fetched.
 * @param {number} chamber
 * @param {HTMLElement} place the whole page, unless the chamber is seen through a door
 */
export function enterChamber(chamber, place = document.documentElement) {
  const { kind, depth } = placeOf(chamber);
  place.dataset.chamber = String(kind);
  place.toggleAttribute("data-deep", depth > 1);
  place.style.setProperty("--hue", String(chamberHue(chamber)));
}

// The tomb's seven chambers. They are numbered from 1, like levels, and past the seventh they come round again, a floor deeper.
import { weekdayOf } from "../core/days.js";
import { t } from "../core/i18n.js";

/** The hue of each one's light. */
const HUES = [32, 178, 222, 8, 140, 278, 39];

/** @param {string} date @returns {number} 1 for Monday, up to 7 for Sunday */
export const chamberOfDay = (date) => weekdayOf(date) + 1;

/** @param {number} chamber */
export function chamberName(chamber) {
  const name = t(`chamber.${((chamber - 1) % HUES.length) + 1}`);
  const depth = Math.ceil(chamber / HUES.length);
  return depth > 1 ? t("chamber.deeper", { name, depth }) : name;
}

/** @param {number} chamber the one that the page now stands in */
export function enterChamber(chamber) {
  document.documentElement.style.setProperty("--hue", String(HUES[(chamber - 1) % HUES.length]));
}

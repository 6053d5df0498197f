// An ending's words, as a view or as plain text.
import { h } from "preact";
import { inWords } from "../core/ending.js";
import { t } from "../core/i18n.js";

/** @typedef {import("../core/ending.js").Phrase} Phrase */

/** @param {Phrase[]} phrases */
export const plainly = (phrases) => inWords(t, phrases);

/** @param {Phrase[]} phrases @returns them with each name in a `<bdi>`, which cuts a long one short */
export function sentences(phrases) {
  /** @type {string[]} */
  const names = [];
  const parts = inWords(t, phrases, (name) => `<${names.push(name) - 1}>`).split(/<(\d+)>/);
  return parts.map((part, index) => (index % 2 ? h("bdi", {}, names[Number(part)]) : part));
}

// The players' names in a duel's words.
import { h } from "preact";
import { nameInDuel, neverBegan } from "../core/ending.js";
import { t } from "../core/i18n.js";
import { otherSeat } from "./facts.js";

const GAP = "\0";

/** @type {(details: import("./facts.js").Duel, seat: number) => string} The name of a seat's player or bot, or a word for an empty seat. */
export function nameAt(details, seat) {
  const { duel, ending } = details;
  const name = nameInDuel(details, seat);
  if (name === null) return t(duel.phase === "invited" || neverBegan(ending) ? "duel.openSeat" : "duel.deleted");
  return typeof name === "string" ? name : t(name[0]);
}

/** @param {import("./facts.js").Duel} details as one of its players has them */
export const rivalName = (details) => nameAt(details, otherSeat(details.seat ?? 0));

/** @type {(key: string, name: string, values?: Record<string, string | number>) => import("../ui/mount.js").View} A string with the name in a `<bdi>`, which cuts a long one short. */
export function withName(key, name, values) {
  const [before, after] = t(key, { ...values, name: GAP }).replace(/[\u2068\u2069]/g, "").split(GAP);
  return after === undefined ? before : [before, h("bdi", {}, name), after];
}

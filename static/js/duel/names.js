// The players' names in a duel's words.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { isOff, otherSeat } from "./facts.js";

const GAP = "\0";

/** @type {(details: import("./facts.js").Duel, seat: number) => string} The name of a seat's player or bot, or a word for an empty seat. */
export function nameAt(details, seat) {
  const { players, duel, seq } = details;
  if (duel.strength && seat !== duel.maker) return t(`bots.${duel.strength}`);
  const neverTaken = duel.phase === "invited" || (isOff(details) && !seq);
  return players[seat]?.name ?? (neverTaken ? (duel.invited?.name ?? t("duel.openSeat")) : t("duel.deleted"));
}

/** @param {import("./facts.js").Duel} details as one of its players has them */
export const rivalName = (details) => nameAt(details, otherSeat(details.seat ?? 0));

/** @type {(key: string, name: string, values?: Record<string, string | number>) => import("../ui/mount.js").View} A string with the name in a `<bdi>`, which cuts a long one short. */
export function withName(key, name, values) {
  const [before, after] = t(key, { ...values, name: GAP }).replace(/[\u2068\u2069]/g, "").split(GAP);
  return after === undefined ? before : [before, h("bdi", {}, name), after];
}

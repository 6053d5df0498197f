// The cards beside a duel's board: its invitation and a spectator's, and the parts that the last card shares.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { playedBefore } from "../profile/namesakes.js";
import { Button } from "../ui/parts.js";
import { nameAt, withName } from "./names.js";
import "./cards.css";

/** @typedef {import("./facts.js").Duel} Duel */
/** @typedef {import("../ui/mount.js").View} View */

const openNewDuel = async () => (await lazy(import("./new-duel.js"))).openNewDuel();

/** @param {string} [kind] */
export const newDuelOffer = (kind) => h(Button, { key: "new", action: openNewDuel, kind }, t("duel.new"));

/** @type {(kind: string, title: View, ...content: View[]) => View} */
export const card = (kind, title, ...content) =>
  h("section", { key: kind, class: `tablet card duel-card ${kind}`, tabindex: -1, "aria-labelledby": "duel-title" }, h("h2", { id: "duel-title" }, title), ...content);

/** @param {View[]} words */
export const note = (...words) => h("p", { class: "muted" }, ...words);
/** @param {View[]} offers */
export const actions = (...offers) => h("div", { class: "actions" }, ...offers);

/**
 * @param {Duel} details
 * @param {string | null} viewer a player's id
 * @param {{accept: () => unknown, end: (as: "withdraw" | "decline") => unknown, send: () => unknown}} can
 */
export function invitationCard(details, viewer, { accept, end, send }) {
  const { maker, invited, is_rematch: again } = details.duel;
  const waiting = invited ? withName(again ? "duel.rematchWith" : "duel.waitingFor", invited.name) : t("duel.waiting");
  /** @param {"withdraw" | "decline"} as */
  const refusal = (as) => h(Button, { action: () => end(as) }, t(`duel.${as}`));
  if (details.seat !== null) {
    const offers = actions(h(Button, { action: send, kind: "primary" }, t("duel.send")), refusal("withdraw"));
    const order = again && invited && [maker === 0 ? t("duel.youMoveFirst") : withName("duel.movesFirst", invited.name), " "];
    return card("invitation", waiting, note(order, t(invited ? "duel.kept" : "duel.firstToAccept")), offers);
  }
  if (invited && invited.id !== viewer) {
    return card("invitation", waiting, note(t("duel.keptForOther"), " ", playedBefore("")), actions(newDuelOffer("primary")));
  }
  const name = nameAt(details, maker);
  const offers = actions(h(Button, { action: accept, kind: "primary" }, t(again ? "duel.acceptRematch" : "duel.accept")), invited && refusal("decline"));
  const about = again ? (maker === 0 ? withName("duel.movesFirst", name) : t("duel.youMoveFirst")) : t("duel.about");
  return card("invitation", withName(again ? "duel.offersRematch" : "duel.invites", name), note(about), offers);
}

export const watchingCard = () => card("onlooker", t("duel.watching"), note(playedBefore("")), actions(newDuelOffer("primary")));

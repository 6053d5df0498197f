// A duel's last card: who won and why, the tally between the two, and the rematch.
import { h } from "preact";
import { tellEnding } from "../core/ending.js";
import { formatNumber, t } from "../core/i18n.js";
import { goTo } from "../core/site.js";
import { api } from "../net/api.js";
import { Introduction } from "../profile/introduction.js";
import { Button, LinkButton } from "../ui/parts.js";
import { sentences } from "../ui/sentences.js";
import { actions, card, newDuelOffer, note } from "./cards.js";
import { otherSeat, seatsInOrder } from "./facts.js";
import { rivalName, withName } from "./names.js";

/** @typedef {import("./facts.js").Duel} Duel */

/** @param {Duel} details The wins of each player, in the order of the plates. */
function tallyLine({ seat, duel: { tally } }) {
  if (!tally) return null;
  const wins = h("b", {}, seatsInOrder(seat).map((each) => formatNumber(tally.wins[each])).join(" : "));
  return h("p", { class: "duel-tally" }, t("duel.tally"), " ", wins, " ", tally.draws > 0 && t("duel.draws", { count: tally.draws }));
}

/** @param {Duel} details What a player is offered at the end, after a word on a rematch. */
function onward(details) {
  const { id, seat, duel } = details;
  const rival = otherSeat(seat ?? 0);
  // There is a tally for as long as the duel has two players.
  if (seat === null || !duel.tally) return actions(newDuelOffer("primary"));
  const asked = duel.rematch_by === rival;
  if (duel.rematch && !asked) return actions(h(LinkButton, { to: `g/${duel.rematch}`, kind: "primary" }, t("duel.toRematch")), newDuelOffer());
  if (duel.refused_by === rival && !asked) return [note(withName("duel.refusedRematch", rivalName(details))), actions(newDuelOffer("primary"))];
  const rematch = async () => goTo(`g/${(await api("POST", `games/${id}/rematch`)).id}`);
  return [
    asked && h("p", { class: "rematch-news", role: "status" }, withName("duel.wantsRematch", rivalName(details))),
    actions(h(Button, { action: rematch, kind: "primary" }, t(asked ? "duel.acceptRematch" : "duel.rematch")), newDuelOffer()),
  ];
}

/** @param {{details: Duel, viewer: string | null}} props `viewer` is a player's id */
export function EndCard({ details, viewer }) {
  const { id, seq, seat, players, duel } = details;
  // Whoever declined never took the seat that was kept for them.
  const { title, reason } = tellEnding(details, seat ?? (duel.invited?.id === viewer ? otherSeat(duel.maker) : null));
  const own = seat === null ? null : players[seat];
  return card(
    "is-last",
    sentences([title]),
    reason && note(sentences([reason])),
    tallyLine(details),
    onward(details),
    own && seq > 0 && h(Introduction, { player: own, occasion: id }),
    seq > 0 && h(LinkButton, { class: "to-review", to: `g/${id}/replay` }, t("offer.review")),
  );
}

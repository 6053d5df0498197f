// A duel in words, for a screen reader and for the tab's title.
import { tellEnding } from "../core/ending.js";
import { t } from "../core/i18n.js";
import { describeIntent, describeMove } from "../play/narrator.js";
import { plainly } from "../ui/sentences.js";
import { otherSeat, seatsInOrder } from "./facts.js";
import { nameAt } from "./names.js";

/** @typedef {import("./facts.js").Duel} Duel */
/** @typedef {import("./facts.js").DuelStatus} DuelStatus */

/** @type {(details: Duel, status: Status) => string[]} Whose turn it is, the moves left in it, and the round. */
function describeTurn(details, status) {
  const { turn, moves_left: count } = /** @type {DuelStatus} */ (status);
  return [
    t(turn.seat === details.seat ? "duel.yourTurn" : "duel.turnOf", { name: nameAt(details, turn.seat) }),
    t("duel.movesLeft", { count }),
    t("duel.round", { round: turn.round, rounds: details.duel.rounds }),
  ];
}

/** @type {(details: Duel, status: Status) => string} */
export const describeScores = (details, status) =>
  seatsInOrder(details.seat)
    .map((seat) => `${seat === details.seat ? t("duel.you") : nameAt(details, seat)}: ${status.seats?.[seat].score}`)
    .join(", ");

/** @type {(details: Duel, status: Status) => string} */
export const describeStanding = (details, status) => `${[describeScores(details, status), ...describeTurn(details, status)].join(". ")}.`;

/** @param {Duel} details of a duel that is over */
export const describeOutcome = (details) => plainly([tellEnding(details).title]);

/** @type {(details: Duel, diff: Diff, before: State) => string[]} */
export function describeDuelMove(details, diff, before) {
  const status = /** @type {DuelStatus} */ (diff.status);
  const has = (/** @type {string} */ type) => diff.events.some((event) => event.type === type);
  const mover = has("turn") ? otherSeat(status.turn.seat) : status.turn.seat;
  const own = mover === details.seat;
  const move = describeIntent(/** @type {Intent} */ (diff.events[0]), before.board);
  const sentences = own ? [] : [t("duel.say.move", { name: nameAt(details, mover), move })];
  const diagonals = own && !has("turn") ? status.diagonals : 0;
  sentences.push(...describeMove({ ...diff, status: { ...status, ...status.seats[mover], diagonals, moves_left: undefined } }));
  if (has("extra_move")) sentences.push(t("duel.freeMove"));
  if (has("turn")) sentences.push(describeStanding(details, status));
  else if (own && !status.over) sentences.push(`${t("duel.movesLeft", { count: status.moves_left })}.`);
  return sentences;
}

/** @type {(details: Duel, status: Status) => string} */
export function titleOf(details, status) {
  const { phase } = details.duel;
  const parts = phase === "over" ? [describeOutcome(details)] : phase === "invited" ? [t("duel.invitation")] : describeTurn(details, status);
  return [...parts, t("title")].join(" · ");
}

// A turning point in words: what was played, what was better, and why.
import { h } from "preact";
import { language, midSentence, t } from "../core/i18n.js";
import { stateAfter } from "../board/cells.js";
import { bonusOf } from "../hud/bonuses.js";
import { describeIntent } from "../play/narrator.js";
import { stepsInPlace, withoutWarp, yieldOf } from "./plan.js";

const percent = new Intl.NumberFormat(language, { style: "percent" });

/** @param {TurningPoint & {mover?: string}} point `mover` is a name, where two play */
export const titleOf = ({ kind, seq, move = seq + 1, mover }) =>
  `${t(mover ? "review.moveBy" : "review.move", { move, name: mover ?? "" })} · ${t(`review.${kind}`)}`;

/** @param {Intent} intent */
function nameOf(intent) {
  const bonus = bonusOf(intent);
  return bonus ? midSentence(t(`bonus.${bonus}.short`)) : t("review.swap");
}

/** @param {{largest: number, points: number, combinations: number}} made */
const combination = ({ largest, points, combinations }) =>
  largest ? t(combinations > 1 ? "review.combinations" : "review.combination", { largest, count: points }) : t("review.noCombination");

/** @type {(point: TurningPoint, action: RatedAction) => string} The figures that the point is about. */
function outcome({ kind }, action) {
  const facts = bonusOf(action.intent) ? [nameOf(action.intent)] : [];
  if (kind !== "risked_end") facts.push(combination(action));
  else if (action.opens_door) facts.push(t("review.opensDoor"));
  else facts.push(t("review.waysOn", { count: action.ways_on }), t("review.risk", { risk: percent.format(action.risk) }));
  return facts.join(", ");
}

/** @param {PlanStep[]} plan */
const planned = (plan) =>
  `${plan.map(({ intent }) => nameOf(intent)).join(" → ")}: ${combination(yieldOf(plan[plan.length - 1].events))}`;

/** @param {TurningPoint} point */
function reasonFor({ reason, plan }) {
  const needsFall = stepsInPlace(plan).length < withoutWarp(plan).length;
  return t(reason === "set_up" && needsFall ? "review.reason.fall" : `review.reason.${reason}`);
}

/** @param {TurningPoint} point */
const linesOf = (point) => ({
  played: outcome(point, point.played),
  better: point.plan.length > 1 ? planned(point.plan) : outcome(point, point.better),
  reason: reasonFor(point),
});

/** @param {TurningPoint} point */
export function storyOf(point) {
  const { played, better, reason } = linesOf(point);
  return [
    h("h2", {}, titleOf(point)),
    h("p", { class: "played" }, h("b", {}, t("review.played")), " ", played),
    h("p", { class: "better" }, h("b", {}, t("review.better")), " ", better),
    h("p", { class: "muted" }, reason),
  ];
}

/** @type {(point: TurningPoint, state: State) => string} The same for a screen reader, with each move's cells. */
export function spokenStory(point, state) {
  const { played, better, reason } = linesOf(point);
  const moves = point.plan.map(({ intent, events }) => {
    const move = describeIntent(intent, state.board);
    state = stateAfter(state, { events, status: state });
    return move;
  });
  const instead = t("review.instead", { move: moves.join("; ") });
  return `${titleOf(point)}. ${t("review.played")} ${played}. ${t("review.better")} ${better}. ${reason} ${instead}`;
}

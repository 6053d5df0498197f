// The review's turning points: what was played, what was better, and a way to try it.
import { language, t } from "../core/i18n.js";
import { bonusOf } from "../chamber/bonuses.js";
import { describeIntent } from "../play/narrator.js";
import { startGame } from "../net/games.js";
import { fill, h } from "../ui/dom.js";
import { offer } from "../ui/offers.js";
import { announce } from "../ui/toast.js";
import { cellsOf } from "./playback.js";

const percent = new Intl.NumberFormat(language, { style: "percent" });

/** A game may go deeper than practice can start. */
const DEEPEST_PRACTICE = 99;

/** @param {TurningPoint} point */
function practise({ position }) {
  const shallower = position.level > DEEPEST_PRACTICE && { level: DEEPEST_PRACTICE, cleared: 0 };
  return startGame({ mode: "practice", position: { ...position, ...shallower } });
}

/** @type {(kind: TurningPoint["kind"], action: RatedAction) => string} The figure that the point is about. */
function outcome(kind, { intent, points, largest, ways_on: waysOn, risk, opens_door: opensDoor }) {
  const facts = [];
  const bonus = bonusOf(intent);
  if (bonus) facts.push(t(`bonus.${bonus}.short`).toLocaleLowerCase(language));
  if (kind !== "risked_end") {
    facts.push(largest ? t("review.combination", { largest, count: points }) : t("review.noCombination"));
  } else if (opensDoor) facts.push(t("review.opensDoor"));
  else facts.push(t("review.waysOn", { count: waysOn }), t("review.risk", { risk: percent.format(risk) }));
  return facts.join(", ");
}

/** @param {TurningPoint} point */
const titleOf = ({ kind, seq }) => `${t("review.move", { move: seq + 1 })} · ${t(`review.${kind}`)}`;

/** @param {TurningPoint} point */
const explain = (point) => [
  h("h2", {}, titleOf(point)),
  h("p", { class: "played" }, h("b", {}, t("review.played")), " ", outcome(point.kind, point.played)),
  h("p", { class: "better" }, h("b", {}, t("review.better")), " ", outcome(point.kind, point.better)),
];

/**
 * @param {TurningPoint[]} points
 * @param {import("./playback.js").Playback} playback
 * @param {import("../chamber/chamber.js").Chamber} chamber
 */
export function turningPoints(points, playback, { view, pocket }) {
  const overview = [
    h("h2", {}, t(points.length ? "review.count" : "review.clean", { count: points.length })),
    h("p", { class: "muted" }, t(points.length ? "review.pick" : "review.none")),
  ];
  const story = h("div", { class: "story" }, ...overview);
  /** @type {TurningPoint | undefined} */
  let open;
  const tryIt = offer(t("review.try"), () => open && practise(open), "primary");
  tryIt.hidden = true;
  const buttons = points.map((point, index) =>
    h(
      "button",
      { class: "point", "data-kind": point.kind, "aria-pressed": "false", onclick: () => playback.seek(point.seq) },
      h("i", { class: "pin" }, String(index + 1)),
      " ",
      h("span", {}, titleOf(point)),
    ),
  );

  /** @param {TurningPoint | undefined} point */
  function show(point) {
    if (!point && !open) return;
    open = point;
    fill(story, ...(point ? explain(point) : overview));
    tryIt.hidden = !point;
    buttons.forEach((button, index) => (button.ariaPressed = String(points[index] === point)));
    const played = point ? cellsOf(point.played.intent) : [];
    view.grid.cells.forEach((cell, index) => cell.classList.toggle("is-played", played.includes(index)));
    const needed = point && bonusOf(point.better.intent);
    for (const [bonus, slot] of Object.entries(pocket.slots)) slot.classList.toggle("is-needed", bonus === needed);
    if (!point) return;
    view.mark(cellsOf(point.better.intent));
    const move = describeIntent(point.better.intent, point.position.board);
    announce([...explain(point).map((line) => line.textContent), t("review.instead", { move })].join(". "));
  }

  playback.addEventListener("change", () => (playback.playing || playback.seq !== open?.seq) && show(undefined));
  const showCurrent = () => show(points.find(({ seq }) => seq === playback.seq));
  playback.addEventListener("settle", showCurrent);
  if (view.grid.element.ariaBusy === "false") showCurrent();
  const list = h("div", { class: "point-list", role: "group", "aria-label": t("review.points") }, ...buttons);
  return [points.length > 0 && list, story, tryIt];
}

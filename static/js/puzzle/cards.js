// A puzzle's controls, and the cards shown when it is solved, failed or given up.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { TodayChip } from "../today/chip.js";
import { ICONS } from "../ui/icons.js";
import { Button, Icon, LinkButton } from "../ui/parts.js";
import { daySeals, resultText, seal, shareDay } from "./result.js";

const CONTROL_ICONS = {
  back: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  retry: "M20 12a8 8 0 11-2.5-5.8L20 8.5M20 4v4.5h-4.5",
  solution: ICONS.play,
};

/**
 * @typedef {object} PuzzleActions
 * @property {() => unknown} back
 * @property {() => unknown} retry
 * @property {() => unknown} solution
 * @property {(id: string) => unknown} open
 * @property {() => unknown} share
 */

/** @typedef {import("../ui/mount.js").View} View */

/** @type {(name: keyof CONTROL_ICONS, actions: PuzzleActions, more?: {kind?: string, "aria-disabled"?: boolean}) => View} */
const control = (name, actions, more) => h(Button, { action: actions[name], ...more }, h(Icon, { path: CONTROL_ICONS[name] }), t(`puzzle.${name}`));

/** @type {(actions: PuzzleActions, game: {locked: boolean, seq: number}) => View} The game is locked while its solution is played. */
export const controls = (actions, { locked, seq }) =>
  h(
    "div",
    { class: "puzzle-controls" },
    control("back", actions, { "aria-disabled": locked || !seq }),
    control("retry", actions, { "aria-disabled": !locked && !seq }),
    control("solution", actions, { "aria-disabled": locked }),
  );

/** @type {(head: View[], offers: View[], more?: View) => View} */
const card = (head, offers, more) =>
  h(
    "section",
    { class: "tablet card puzzle-card", tabindex: -1, "aria-labelledby": "puzzle-verdict" },
    h("header", {}, ...head),
    h("div", { class: "actions" }, ...offers),
    more,
    h("a", { href: siteUrl("puzzles") }, t("puzzle.all")),
  );

/** @type {(title: string, note: string) => View} */
const verdict = (title, note) => h("div", {}, h("h2", { id: "puzzle-verdict" }, title), h("p", { class: "muted" }, note));

/** @type {(puzzle: Puzzle, day: PuzzleDay | null) => string | null | undefined} */
function following({ id, next }, day) {
  if (!day) return next;
  const place = day.puzzles.findIndex((puzzle) => puzzle.id === id);
  return day.puzzles.find(({ result }, other) => other !== place && (!result || (other > place && result.outcome === "failed")))?.id;
}

/** @type {(puzzle: Puzzle, day: PuzzleDay | null, actions: PuzzleActions, label: string, kind?: string) => View} */
function onward(puzzle, day, actions, label, kind) {
  const next = following(puzzle, day);
  if (next) return h(Button, { action: () => actions.open(next), kind }, label);
  return day ? h(Button, { action: () => shareDay(day), kind }, t("puzzle.shareDay")) : h(LinkButton, { to: "puzzles", kind }, t("puzzle.all"));
}

/** @type {(latest: PuzzleResult | null, clean: boolean) => string} How this solve went, if the server could be asked. */
function solveNote(latest, clean) {
  if (!latest || latest.outcome === "failed") return "";
  return latest.outcome === "solved" ? resultText(latest) : t(clean ? "puzzle.cleanNote" : "puzzle.unaidedNote");
}

/** @type {(puzzle: Puzzle, day: PuzzleDay | null, actions: PuzzleActions) => View} */
export function solvedCard(puzzle, day, actions) {
  const next = onward(puzzle, day, actions, t("puzzle.next"), "primary");
  if (day && !following(puzzle, day)) {
    return card([daySeals(day.puzzles.map((one) => one.result)), verdict(t("puzzle.solved"), t("puzzle.tomorrow"))], [next], h(TodayChip, null));
  }
  const { latest, result } = puzzle;
  const clean = latest?.outcome === "clean" && result?.outcome === "clean";
  return card([seal(clean ? "clean" : "solved"), verdict(t("puzzle.solved"), solveNote(latest, clean))], [next, h(Button, { action: actions.share }, t("share"))]);
}

/** @type {(puzzle: Puzzle, day: PuzzleDay | null, actions: PuzzleActions, task: TaskStatus) => View} */
export const failedCard = (puzzle, day, actions, task) =>
  card(
    [verdict(t("puzzle.failed"), t(task.actions ? "puzzle.stuck" : "puzzle.spent"))],
    [control("retry", actions, { kind: "primary" }), control("back", actions), control("solution", actions), onward(puzzle, day, actions, t("puzzle.skip"))],
  );

/** @type {(topic: "shown" | "left", puzzle: Puzzle, day: PuzzleDay | null, actions: PuzzleActions) => View} With or without a solution shown. */
export const givenUpCard = (topic, puzzle, day, actions) =>
  card(
    [verdict(t(`puzzle.${topic}`), t(`puzzle.${topic}Note`))],
    [control("retry", actions, { kind: "primary" }), onward(puzzle, day, actions, t("puzzle.next"))],
  );

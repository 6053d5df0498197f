// How a puzzle went, as a seal, in words, and as text to paste.
import { h } from "preact";
import { dayOf } from "../core/days.js";
import { formatDay, midSentence, t } from "../core/i18n.js";
import { share } from "../share/share.js";
import { Icon } from "../ui/parts.js";
import "./seal.css";

const SEALS = {
  clean: "M12 4l2.3 5.2 5.7.6-4.3 3.8 1.2 5.6-4.9-2.9-4.9 2.9 1.2-5.6L4 9.8l5.7-.6z",
  solved: "M6 12.5l4 4 8-9",
  failed: "M8 8l8 8M16 8l-8 8",
};
const EMOJI = { clean: "⭐", solved: "✅", failed: "❌", none: "⬜" };

/** @param {PuzzleResult["outcome"]} [outcome] with none, the hollow for a seal */
export const seal = (outcome) => h("span", { class: `puzzle-seal is-${outcome ?? "none"}` }, outcome && h(Icon, { path: SEALS[outcome] }));

/** @param {PuzzleResult | null} result */
export function resultText(result) {
  if (!result) return t("puzzle.result.none");
  if (result.outcome !== "solved") return t(`puzzle.result.${result.outcome}`);
  return result.helped ? t("puzzle.result.helped") : t("puzzle.result.tries", { count: result.tries });
}

/** @param {Pick<PuzzleView, "result" | "begun"> & {that_day?: PuzzleResult | null}} puzzle */
export function progressText({ result, begun, that_day: thatDay }) {
  if (!result) return t(begun ? "puzzle.result.begun" : "puzzle.result.none");
  if (!thatDay || thatDay.outcome === "failed" || thatDay.tries === result.tries) return resultText(result);
  return t("puzzle.result.metBefore", { result: thatDay.outcome === "clean" ? t("puzzle.result.firstTry") : resultText(thatDay) });
}

/** @param {number} place among the day's three */
export const gradeName = (place) => t(`puzzle.grade.${place}`);

/** @param {(PuzzleResult | null)[]} results of the day's three */
export function daySeals(results) {
  const label = results.map((result, place) => `${gradeName(place)}: ${resultText(result)}`).join(". ");
  const seals = results.map((result) => seal(result?.outcome));
  return h("span", { class: "puzzle-seals", role: "img", "aria-label": label, title: label }, ...seals);
}

/** @param {PuzzleDay} day shared as text that gives away nothing about the tiles */
export function shareDay({ date, puzzles }) {
  const lines = puzzles.map(
    (puzzle, place) => `${EMOJI[puzzle.result?.outcome ?? "none"]} ${gradeName(place)}: ${midSentence(progressText(puzzle))}`,
  );
  const text = [`${t("title")} · ${t("mode.puzzles")} · ${formatDay(dayOf(date))}`, ...lines].join("\n");
  return share({ path: "puzzles", title: t("title"), text });
}

// The day's three puzzles, and their result.
import { h } from "preact";
import { dayOf } from "../core/days.js";
import { formatDay, t } from "../core/i18n.js";
import { api, WrongDate } from "../net/api.js";
import { Button } from "../ui/parts.js";
import { niche } from "./niche.js";
import { gradeName, shareDay } from "./result.js";
import "./path.css";

/** @type {(date: string) => Promise<PuzzleDay>} */
export const fetchDay = (date) =>
  api("GET", `puzzles/daily?date=${encodeURIComponent(date)}`).catch((error) => {
    throw error.status === 422 ? new WrongDate() : error;
  });

/** @param {PuzzleDay} day */
export function daySection(day) {
  const { date, puzzles } = day;
  const niches = puzzles.map((puzzle, place) => niche(puzzle, { caption: gradeName(place), name: gradeName(place), day: date }));
  return h(
    "section",
    { class: "part puzzle-day" },
    h("h2", {}, t("puzzle.today"), " ", h("small", {}, formatDay(dayOf(date)))),
    h("ol", { class: "puzzle-niches" }, niches),
    puzzles.some(({ result }) => result) && h(Button, { action: () => shareDay(day) }, t("puzzle.shareDay")),
  );
}

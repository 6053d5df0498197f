// One leaderboard, with the player's rank, or else a button to play.
import { h } from "preact";
import { mondayOf, today } from "../core/days.js";
import { t } from "../core/i18n.js";
import { dailyPath, seriesInWeek, seriesOfDay, seriesOn } from "../core/series.js";
import { api } from "../net/api.js";
import { startGame } from "../net/games.js";
import { Button, LinkButton } from "../ui/parts.js";
import { leaderboardPage } from "./address.js";
import { ranking } from "./ranking.js";
import { emptyState } from "./empty-state.js";
import { shareWeekOffer, weekTable } from "./week.js";

/** @typedef {import("./address.js").Board} Board */
/** @typedef {import("../ui/mount.js").View} View */
/** @typedef {import("../core/series.js").Series} Series */

const SHARED_PLACES = 10;

/** @param {Board} board */
function invitation({ mode, date, series }) {
  if (mode === "classic" || mode === "sprint") return h(Button, { action: () => startGame({ mode }), kind: "primary" }, t(`scores.play.${mode}`));
  if (date === today()) return h(LinkButton, { to: series ? dailyPath(date, series) : "daily", kind: "primary" }, t("scores.play.today"));
  return date < today() && h(LinkButton, { to: dailyPath(date, series), kind: "primary" }, t("scores.play.day"));
}

/** @type {(rank: number | null | undefined, otherwise: View) => View} */
function foot(rank, otherwise) {
  const content = rank ? h("p", { class: "own-rank" }, t("scores.rank", { rank })) : otherwise;
  return content && h("div", { class: "sheet-foot" }, content);
}

/** @typedef {{series: Series, table: View[] | null, rank?: number | null}} Part `table` is null while nobody has scored */

/** @type {(parts: Part[], empty: string) => View[]} Where the upgrade left a table of each series, both are shown, under their names. */
function tablesOf(parts, empty) {
  const filled = parts.filter(({ table }) => table);
  if (!filled.length) return [emptyState(empty)];
  const named = parts.length > 1 && parts[1].table;
  return filled.flatMap(({ series, table }) => [named && h("h3", {}, t(`scores.series.${series}`)), ...(table ?? [])]);
}

/** @type {(board: Board, series: Series) => Promise<Part>} */
async function weekOf(board, series) {
  const week = await api("GET", `week?date=${board.date}&series=${series}`);
  const { rows, own } = week;
  if (!rows.length) return { series, table: null };
  /** @param {WeekRow[]} top */
  const withOwn = (top) => ({ ...week, rows: !own || top.some(({ you }) => you) ? top : [...top, own] });
  const table = [weekTable(withOwn(rows)), shareWeekOffer(withOwn(rows.slice(0, SHARED_PLACES)), t("title"), leaderboardPage(board))];
  return { series, table, rank: own?.place };
}

/** @type {(board: Board, series: Series) => Promise<Part>} */
async function rankingOf({ mode, date }, series) {
  const { scores, rank } = await api("GET", mode === "daily" ? `scores?mode=daily&date=${date}&series=${series}` : `scores?mode=${mode}`);
  return { series, table: scores.length ? [ranking(t("offer.scores"), scores, mode === "daily" ? series : undefined)] : null, rank };
}

/** @type {(board: Board) => Promise<View[]>} */
export async function leaderboard(board) {
  const { mode, date } = board;
  const usual = mode === "week" ? seriesInWeek(date) : mode === "daily" ? seriesOfDay(date) : [seriesOn(date)];
  const parts = await Promise.all((board.series ? [board.series] : usual).map((series) => (mode === "week" ? weekOf : rankingOf)(board, series)));
  if (mode === "week") {
    const current = mondayOf(date) === mondayOf(today());
    return [...tablesOf(parts, t("week.empty")), foot(parts[0].rank, current && invitation({ mode: "daily", date: today() }))];
  }
  return [
    ...tablesOf(parts, t(mode === "daily" ? "scores.emptyDay" : "scores.empty")),
    h("p", { class: "muted" }, t(`scores.about.${mode}`)),
    foot(parts[0].rank, invitation(board)),
  ];
}

// One leaderboard, with the player's rank, or else a button to play.
import { h } from "preact";
import { dailyPath, mondayOf, today } from "../core/days.js";
import { t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { startGame } from "../net/games.js";
import { Button, LinkButton } from "../ui/parts.js";
import { leaderboardPage } from "./address.js";
import { ranking } from "./ranking.js";
import { emptyState } from "./empty-state.js";
import { shareWeekOffer, weekTable } from "./week.js";

/** @typedef {import("./address.js").Board} Board */
/** @typedef {import("../ui/mount.js").View} View */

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

/** @typedef {{series: Game["series"], table: View[] | null, rank?: number | null}} Part `table` is null while nobody has scored */

/** @type {(parts: Part[], empty: string) => View[]} Where the upgrade left a table of each series, both are shown, under their names. */
function tablesOf(parts, empty) {
  const filled = parts.filter(({ table }) => table);
  if (!filled.length) return [emptyState(empty)];
  const named = parts.length > 1;
  return filled.flatMap(({ series, table }) => [named && h("h3", {}, t(`scores.series.${series}`)), ...(table ?? [])]);
}

/** @type {(board: Board, week: SiteTable) => Part} */
function weekPart(board, week) {
  const { rows, own, series } = week;
  if (!rows.length) return { series, table: null };
  /** @param {WeekRow[]} top */
  const withOwn = (top) => ({ ...week, rows: !own || top.some(({ you }) => you) ? top : [...top, own] });
  const table = [weekTable(withOwn(rows)), shareWeekOffer(withOwn(rows.slice(0, SHARED_PLACES)), t("title"), leaderboardPage(board))];
  return { series, table, rank: own?.place };
}

/** @type {(board: Ranking) => Part} */
const rankingPart = ({ scores, rank, series }) => ({ series, table: scores.length ? [ranking(t("offer.scores"), scores, series ?? undefined)] : null, rank });

/** @type {(board: Board) => Promise<Part[]>} */
async function fetchParts(board) {
  const { mode, date, series } = board;
  if (mode === "week") {
    const week = await api("GET", series ? `week?date=${date}&series=${series}` : `week?date=${date}`);
    return [week, ...(week.long_week ? [week.long_week] : [])].map((each) => weekPart(board, each));
  }
  const main = await api("GET", series ? `scores?mode=${mode}&date=${date}&series=${series}` : `scores?mode=${mode}&date=${date}`);
  return [main, ...(main.long_scores ? [main.long_scores] : [])].map(rankingPart);
}

/** @type {(board: Board) => Promise<View[]>} */
export async function leaderboard(board) {
  const [{ mode, date }, parts] = [board, await fetchParts(board)];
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

// One leaderboard, with the caller's place and the way on to it.
import { mondayOf } from "../core/days.js";
import { t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { startGame, today } from "../net/games.js";
import { h } from "../ui/dom.js";
import { linkOffer, offer } from "../ui/offers.js";
import { boardPath } from "./boards.js";
import { ranking } from "./ranking.js";
import { vacancy } from "./vacancy.js";
import { shareWeekOffer, weekTable } from "./week.js";

/** @typedef {(board: import("./boards.js").Board) => Promise<import("../ui/dom.js").Child[]>} Drawing */

const SHARED_PLACES = 10;

/** @param {import("./boards.js").Board} board */
function invitation({ mode, date }) {
  if (mode === "classic" || mode === "sprint") return offer(t(`scores.play.${mode}`), () => startGame({ mode }), "primary");
  if (date === today()) return linkOffer(t("scores.play.today"), "daily", "primary");
  return date < today() && linkOffer(t("scores.play.day"), `daily?date=${date}`, "primary");
}

/** @type {(rank: number | null | undefined, otherwise: HTMLElement | false) => HTMLElement | false} */
function foot(rank, otherwise) {
  const content = rank ? h("p", { class: "own-rank" }, t("scores.rank", { rank })) : otherwise;
  return content && h("div", { class: "sheet-foot" }, content);
}

/** @type {Drawing} */
async function siteWeek(board) {
  /** @type {SiteWeek} */
  const week = await api("GET", `week?date=${board.date}`);
  const { rows, own } = week;
  /** @param {WeekRow[]} top */
  const withOwn = (top) => ({ ...week, rows: !own || top.some(({ you }) => you) ? top : [...top, own] });
  const current = mondayOf(board.date) === mondayOf(today());
  const content = rows.length
    ? [weekTable(withOwn(rows)), shareWeekOffer(withOwn(rows.slice(0, SHARED_PLACES)), t("title"), boardPath(board))]
    : [vacancy(t("week.empty"))];
  return [...content, foot(own?.place, current && invitation({ mode: "daily", date: today() }))];
}

/** @type {Drawing} */
export async function leaderboard(board) {
  const { mode } = board;
  if (mode === "week") return siteWeek(board);
  /** @type {Leaderboard} */
  const { scores, rank } = await api("GET", boardPath(board));
  return [
    scores.length ? ranking(t("offer.scores"), scores) : vacancy(t(mode === "daily" ? "scores.emptyDay" : "scores.empty")),
    h("p", { class: "muted" }, t(`scores.about.${mode}`)),
    foot(rank, invitation(board)),
  ];
}

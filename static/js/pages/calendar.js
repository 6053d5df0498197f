// The page `/calendar`: the days played and missed, and the chosen day's board.
import { h } from "preact";
import { showAddress } from "../core/address.js";
import { addMonths, dayNames, isDay, today } from "../core/days.js";
import { language, t } from "../core/i18n.js";
import { offersOfDay } from "../history/day-state.js";
import { figureList, showFrame } from "../history/frame.js";
import { Month, monthKey } from "../history/month.js";
import { api } from "../net/api.js";
import { keepFresh } from "../net/fresh.js";
import { leaderboardPage } from "../scores/address.js";
import { failure } from "../scores/empty-state.js";
import { Pager } from "../scores/pager.js";
import { ranking } from "../scores/ranking.js";
import { LinkButton } from "../ui/parts.js";

const SHOWN_PLACES = 5;
const REFRESH_MS = 300_000;
const names = dayNames(language);

/** @typedef {{date: string, calendar: Calendar, board: Leaderboard}} Day */

/** @type {(day: Day, inert: boolean) => import("../ui/mount.js").View} */
function dayBoard({ date, calendar, board: { scores, rank, series, long_scores: long } }, inert) {
  const offers = offersOfDay(date, calendar, series).map(({ key, path }, index) => h(LinkButton, { to: path, kind: index ? "" : "primary" }, t(key)));
  return [
    h(
      "section",
      { class: "part chosen-day", inert },
      h("h2", {}, names.full(date)),
      scores.length ? ranking(t("offer.dayBoard"), scores.slice(0, SHOWN_PLACES), series ?? undefined) : h("p", { class: "muted" }, t("scores.emptyDay")),
      rank !== null && rank > SHOWN_PLACES && h("p", { class: "own-rank" }, t("scores.rank", { rank })),
      (scores.length > SHOWN_PLACES || long) && h(LinkButton, { to: leaderboardPage({ mode: "daily", date }) }, t("offer.dayBoard")),
    ),
    offers.length > 0 && h("div", { class: "sheet-foot actions", inert }, offers),
  ];
}

/** @param {HTMLElement} root */
export default async function calendarPage(root) {
  const asked = new URLSearchParams(location.search).get("date")?.trim() ?? "";
  let chosen = isDay(asked) && asked < today() ? asked : today();
  /** @type {Day | undefined} The last answer. Until the next, its buttons are another day's. */
  let known;
  /** @type {unknown} */
  let trouble;
  let requests = 0;

  /** @param {number} step */
  function turn(step) {
    const first = addMonths(chosen, step);
    return choose(first === addMonths(today(), 0) ? today() : first);
  }

  function draw() {
    const calendar = known?.calendar;
    const shown = !known || addMonths(known.date, 0) === addMonths(chosen, 0) ? chosen : known.date;
    const last = addMonths(chosen, 1) > (calendar?.open.at(-1) ?? today());
    showFrame(
      root,
      "calendar",
      calendar && figureList({ streak: calendar.streak, bestStreak: calendar.best_streak }),
      calendar && h("section", { class: "part" }, h(Pager, { unit: "month", title: names.month(shown), last, turn }), h(Month, { calendar, chosen: shown, choose }), monthKey()),
      trouble ? h("div", { class: "part" }, failure(trouble, () => choose(chosen))) : known && dayBoard(known, known.date !== chosen),
    );
  }

  /** @param {string} date */
  async function choose(date) {
    const request = ++requests;
    chosen = date;
    showAddress(date === today() ? "calendar" : `calendar?date=${date}`);
    if (known) draw();
    const answers = Promise.all([api("GET", `calendar?date=${today()}&month=${date.slice(0, 7)}`), api("GET", `scores?mode=daily&date=${date}`)]);
    const [day, error] = await answers.then(([calendar, board]) => [{ date, calendar, board }], (failed) => [known, failed]);
    if (request !== requests) return;
    [known, trouble] = [day, error];
    draw();
  }

  await choose(chosen);
  keepFresh(() => choose(chosen), REFRESH_MS);
}

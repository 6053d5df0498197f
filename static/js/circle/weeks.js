// A circle's weekly table, with arrows to earlier weeks.
import { h } from "preact";
import { useState } from "preact/hooks";
import { addDays, dayNames } from "../core/days.js";
import { language, t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { failure } from "../scores/empty-state.js";
import { Pager } from "../scores/pager.js";
import { shareWeekOffer, weekTable } from "../scores/week.js";
import { useLife } from "../ui/hooks.js";
import { pastDig } from "./dig.js";
import { playedTables } from "./standing.js";

/** @type {(week: CircleWeek, circle: CirclePage) => import("../ui/mount.js").View} */
function tables(week, circle) {
  const played = playedTables(week);
  if (!played.length) return h("p", { class: "muted" }, t("week.empty"));
  return [
    week !== circle.week && pastDig(week, circle.you),
    played.map((table) => [week.long_week && h("h3", {}, t(`scores.series.${table.series}`)), weekTable(table), shareWeekOffer(table, circle.name, `c/${circle.id}`)]),
  ];
}

/** @param {{circle: CirclePage, monday: string, turnTo: (monday: string) => void}} props */
export function Weeks({ circle, monday, turnTo }) {
  const [earlier, setEarlier] = useState(/** @type {{monday: string, week?: CircleWeek, error?: unknown} | null} */ (null));
  const isCurrent = monday === circle.week.days[0];
  const isFetched = earlier?.monday === monday;

  /** @param {AbortSignal} [signal] A week that is on show stays there through an outage. */
  const fetchWeek = (signal) =>
    api("GET", `circles/${circle.id}/week?date=${monday}`).then(
      (week) => signal?.aborted || setEarlier({ monday, week }),
      (error) => signal?.aborted || setEarlier((shown) => (shown?.monday === monday && shown.week ? shown : { monday, error })),
    );
  // A settled week can change only in its names. Any other is fetched again with the page.
  const version = circle.winners.some((won) => won.monday === monday && won.settled) ? JSON.stringify(circle.members) : circle;
  useLife((signal) => isCurrent || fetchWeek(signal), [monday, version]);

  const week = isCurrent ? circle.week : earlier ? earlier.week : circle.week;
  return h(
    "section",
    { class: "part circle-week", tabindex: -1 },
    h(Pager, { unit: "week", title: dayNames(language).week(monday), last: isCurrent, turn: (step) => turnTo(addDays(monday, 7 * step)) }),
    h("div", { class: "part leaderboard", "aria-busy": !isCurrent && !isFetched }, week ? tables(week, circle) : failure(earlier?.error, fetchWeek)),
  );
}

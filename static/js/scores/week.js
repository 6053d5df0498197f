// The week's table: players by days.
import { h } from "preact";
import { dayNames, today } from "../core/days.js";
import { formatNumber, language, t } from "../core/i18n.js";
import { isolate } from "../core/phrases.js";
import { share } from "../share/share.js";
import { Button } from "../ui/parts.js";
import { medal } from "./ranking.js";
import { dayWinOf, figuresOf, isSettled, ruleOf, weekText } from "./week-text.js";
import "./week.css";

const names = dayNames(language);

/** @param {number} score With no separator, seven of five digits fit a phone. A longer one is in thousands. */
const short = (score) => (score > 99_999 ? `${Math.floor(score / 1000)}k` : String(score));

/** @param {string} text */
const spoken = (text) => h("span", { class: "visually-hidden" }, text);

/** @type {(week: Week, row: WeekRow, day: number) => unknown[]} */
const marksOf = (week, row, day) => [dayWinOf(week, row, day), day === row.dropped && "dropped"].filter(Boolean);

/** @type {(week: Week, row: WeekRow, day: number) => import("preact").VNode<any>} */
function dayCell(week, row, day) {
  const score = row.scores[day];
  const marks = marksOf(week, row, day);
  const classes = ["day", ...marks.map((mark) => `is-${mark}`)];
  const blank = week.days[day] <= today() && "–";
  return h(
    "td",
    { role: "cell", class: classes.join(" ") },
    score === null ? blank : short(Number(figuresOf(row)[day])),
    "points" in row && score !== null && h("small", {}, spoken(`, ${t("score")} `), short(score)),
    ...marks.map((mark) => spoken(`, ${t(`week.${mark}`)}`)),
  );
}

/** @type {(week: Week, row: WeekRow) => import("preact").VNode<any>} */
const playerRow = (week, row) =>
  h(
    "tr",
    { role: "row", class: row.you ? "is-you" : "" },
    h(
      "th",
      { role: "rowheader", scope: "row" },
      row.total > 0 ? medal(row.place, isSettled(week)) : h("span", { class: "medal" }),
      h("bdi", { class: "name" }, row.name),
      row.you && spoken(`, ${t("friends.you")}`),
    ),
    ...week.days.map((_, day) => dayCell(week, row, day)),
    h("td", { role: "cell", class: "total" }, formatNumber(row.total)),
  );

/** @type {(attributes: Record<string, string | undefined>, ...content: import("../ui/mount.js").View[]) => import("preact").VNode<any>} */
const column = (attributes, ...content) => h("th", { role: "columnheader", scope: "col", ...attributes }, ...content);

/** @param {string} date */
const dayColumn = (date) =>
  column({ class: "day", "aria-label": names.full(date), "aria-current": date === today() ? "date" : undefined }, names.weekday(date));

/** @param {Week} week The roles are spelled out, since Safari drops those of a table that is laid out as a grid. */
const table = (week) =>
  h(
    "table",
    { role: "table", "aria-label": `${t("week.title")}, ${names.week(week.days[0])}` },
    h(
      "thead",
      { role: "rowgroup" },
      h(
        "tr",
        { role: "row" },
        column({}, h("span", {}, t("week.player"))),
        ...week.days.map(dayColumn),
        column({ class: "total" }, h("span", {}, t("week.total"))),
      ),
    ),
    h("tbody", { role: "rowgroup" }, ...week.rows.map((row) => playerRow(week, row))),
  );

/** @param {Week} week */
export function weekTable(week) {
  const used = week.rows.flatMap((row) => week.days.flatMap((_, day) => marksOf(week, row, day)));
  const marks = ["won", "leads", "dropped"].filter((mark) => used.includes(mark));
  const sample = (/** @type {string} */ mark) => h("span", {}, h("i", { class: `is-${mark}` }), t(`week.${mark}`));
  return h(
    "div",
    { class: "week" },
    table(week),
    h("p", { class: "week-key muted", "aria-hidden": "true" }, ...marks.map(sample)),
    h("p", { class: "muted" }, t(ruleOf(week))),
  );
}

/** @type {(week: Week, name: string, path: string) => import("preact").VNode<any>} `name` is whose week it is, and `path` its page. */
export function shareWeekOffer(week, name, path) {
  const title = `${isolate(name)} · ${names.week(week.days[0])}`;
  const text = weekText(week, { title, t, number: formatNumber, weekday: names.weekday });
  return h(Button, { action: () => share({ path, title: name, text }) }, t("week.share"));
}

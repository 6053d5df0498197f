// A circle's dig: a stair of doors down to the burial chamber, who has dug, and the seal of each week in which it opened.
import { h } from "preact";
import { dayNames } from "../core/days.js";
import { formatNumber, language, t } from "../core/i18n.js";
import { doorsDrawn, settlingTime } from "./standing.js";
import "./dig.css";

/** @typedef {import("../ui/mount.js").View} View */

const SEALS_IN_THE_STRIP = 12;
const WEEK_MS = 604_800_000;
const SEALS_SHOWN = 18;
const DIGGERS_SHOWN = 12;
/** Where the doors stand, from the left of `art/dig.svg`, which is 360 wide. */
const [FIRST_DOOR, LAST_DOOR] = [50, 244];

/** @param {string} monday @returns {string} such as "Monday 1:00 PM" */
export const settlingWords = (monday) => settlingTime(monday).toLocaleString(language, { weekday: "long", hour: "numeric", minute: "2-digit" });

/** @param {string} monday Each week has the next sign. */
export const weekSeal = (monday) =>
  h("span", { class: "week-seal", style: { "--sign": Math.floor(Date.parse(monday) / WEEK_MS) % SEALS_IN_THE_STRIP } });

/** @param {Dig} dig The stair is lit as far as the first door that is shut. */
function picture(dig) {
  const { all, open } = doorsDrawn(dig);
  const at = (/** @type {number} */ door) => ({ "--x": FIRST_DOOR + ((LAST_DOOR - FIRST_DOOR) * Math.min(door, all - 1)) / (all - 1) });
  return h(
    "div",
    { class: `dig-picture ${dig.opened ? "is-open" : ""}`, "aria-hidden": "true", style: at(open) },
    h("div", { class: "burial" }),
    h("div", { class: "lit" }),
    Array.from({ length: all }, (_, door) => h("i", { class: door < open ? "is-passed" : door === open ? "is-next" : "", style: at(door) })),
    h("div", { class: "digger" }),
  );
}

/** @type {(diggers: Digger[], you: string | null) => View} */
export const diggerList = (diggers, you) =>
  diggers.length > 0 &&
  h(
    "ul",
    { class: "diggers", "aria-label": t("dig.diggers") },
    diggers.slice(0, DIGGERS_SHOWN).map(({ id, name, doors }, index) =>
      h(
        "li",
        { class: id === you ? "is-you" : "", style: { "--nth": index } },
        h("bdi", {}, name),
        h("b", { role: "img", "aria-label": t("dig.doors", { count: doors }) }, formatNumber(doors)),
      ),
    ),
    diggers.length > DIGGERS_SHOWN && h("li", {}, t("dig.others", { count: diggers.length - DIGGERS_SHOWN })),
  );

/** @type {(dig: Dig, monday: string) => string} */
export function digHeadline({ doors, goal, opened }, monday) {
  if (opened) return t("dig.open");
  return doors < goal ? t("dig.left", { count: goal - doors }) : t("dig.opensAt", { time: settlingWords(monday) });
}

/** @type {(week: CircleWeek, you: string | null) => View} */
export const digSection = ({ dig, diggers, days: [monday] }, you) =>
  dig &&
  h(
    "section",
    { class: "dig" },
    picture(dig),
    h("h2", {}, dig.opened && weekSeal(monday), digHeadline(dig, monday)),
    diggerList(diggers, you) || h("p", { class: "muted" }, t("dig.about")),
  );

/** @type {(week: CircleWeek, you: string | null) => View} What became of an earlier week's dig. */
export const pastDig = ({ dig, diggers, days: [monday] }, you) =>
  dig && [
    h("p", { class: "past-dig" }, dig.opened && weekSeal(monday), t(dig.opened ? "dig.opened" : "dig.shut", { doors: dig.doors, goal: dig.goal })),
    dig.opened && diggerList(diggers, you),
  ];

/** @type {(mondays: string[], showWeek: (monday: string) => void) => View} */
export function sealsSection(mondays, showWeek) {
  /** @param {string} monday */
  function button(monday) {
    const title = dayNames(language).week(monday);
    return h("li", { key: monday }, h("button", { type: "button", title, "aria-label": title, onClick: () => showWeek(monday) }, weekSeal(monday)));
  }
  const heading = h("h2", {}, t("dig.seals", { count: mondays.length }));
  return mondays.length > 0 && h("section", { class: "part seals" }, heading, h("ul", {}, mondays.slice(0, SEALS_SHOWN).map(button)));
}

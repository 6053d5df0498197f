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
/** In the units of `art/dig.svg`, which is 360 × 170. */
const STAIR = { left: 0, right: 246, firstFloor: 88, lastFloor: 158, height: 33 };
const INLAY = ["#2456c4", "#25b0a8", "#cf4429"];

/** @param {string} monday @returns {string} such as "Monday 1:00 PM" */
export const settlingWords = (monday) => settlingTime(monday).toLocaleString(language, { weekday: "long", hour: "numeric", minute: "2-digit" });

/** @param {string} monday Each week has the next sign. */
export const weekSeal = (monday) =>
  h("span", { class: "week-seal", style: { "--sign": Math.floor(Date.parse(monday) / WEEK_MS) % SEALS_IN_THE_STRIP } });

/** @type {(from: number, width: number, floor: number, index: number, open: number) => View} One step, and the door at its far end. */
function step(from, width, floor, index, open) {
  const [top, door] = [floor - STAIR.height, from + width - 5];
  const rect = (/** @type {number[]} */ [x, y, across, down], /** @type {string} */ fill) => h("rect", { x, y, width: across, height: down, fill });
  const room = [from, top, width + 0.3, STAIR.height];
  const lit = index <= open && [rect(room, "url(#dig-light)"), rect([from, top + 3, width, 2.5], INLAY[index % 3]), rect([from, floor, width + 0.3, 2], "#fbe0a0")];
  const shut = [rect([door, top, 5, STAIR.height], index === open ? "#8d5a28" : "#5c4026"), h("circle", { cx: door + 2.5, cy: top + 17, r: 3.1, class: "door-seal" })];
  const passed = [rect([door + 1, top, 4, STAIR.height], "#b9782a55"), rect([door, top - 1, 6, 7], "#fff0b8")];
  return h("g", {}, lit || rect(room, "#170c05"), index < open ? passed : shut);
}

/** @param {Dig} dig */
function picture(dig) {
  const { all, open } = doorsDrawn(dig);
  const first = 34;
  const width = (STAIR.right - first) / (all - 1);
  /** @param {number} index The first step is the way in, and as wide in every dig. */
  const place = (index) => ({
    from: index ? first + (index - 1) * width : STAIR.left,
    to: first + index * width,
    floor: STAIR.firstFloor + ((STAIR.lastFloor - STAIR.firstFloor) * index) / (all - 1),
  });
  const steps = Array.from({ length: all }, (_, index) => place(index));
  const front = place(Math.min(open, all - 1));
  return h(
    "div",
    { class: `dig-picture ${dig.opened ? "is-open" : ""}`, "aria-hidden": "true", style: { "--x": front.to, "--y": front.floor } },
    h("div", { class: "burial" }),
    h(
      "svg",
      { viewBox: "0 0 360 170" },
      h(
        "linearGradient",
        { id: "dig-light", x2: 0, y2: 1 },
        ["#c9802e", "#f7cf7c", "#eab058"].map((colour, index) => h("stop", { offset: index / 2, "stop-color": colour })),
      ),
      steps.map(({ from, to, floor }, index) => step(from, to - from, floor, index, open)),
    ),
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

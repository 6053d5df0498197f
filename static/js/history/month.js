// A month of days to choose from.
import { h } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { addDays, dayNames, daysOfMonth, daysOfWeek, today, weekdayOf } from "../core/days.js";
import { language, t } from "../core/i18n.js";
import { stateOfDay } from "./day-state.js";
import "./month.css";

/** @type {Record<string, number>} */
const STEPS = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };
const names = dayNames(language);

/**
 * Only the chosen day is a stop for Tab, and the arrows lead to the others.
 * @param {{calendar: Calendar, chosen: string, choose: (date: string) => unknown}} props
 */
export function Month({ calendar, chosen, choose }) {
  const grid = useRef(/** @type {HTMLDivElement | null} */ (null));
  // Asked before the drawing, which takes away the focused day if the month changes.
  const focused = grid.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (focused) /** @type {HTMLElement | undefined} */ (grid.current?.querySelector("[aria-pressed=true]"))?.focus();
  }, [chosen]);

  /** @param {string} date */
  function dayButton(date) {
    const state = stateOfDay(date, calendar);
    const score = calendar.days.find((day) => day.date === date)?.score;
    return h(
      "button",
      {
        key: date,
        type: "button",
        class: `date is-${state}`,
        disabled: state === "future",
        tabindex: date === chosen ? 0 : -1,
        "aria-pressed": date === chosen,
        "aria-current": date === today() ? "date" : undefined,
        style: { "--column": weekdayOf(date) + 1 },
        onClick: () => choose(date),
      },
      h("span", { class: "visually-hidden" }, `${names.full(date)}, ${t(`calendar.${state}`)}`),
      h("b", { "aria-hidden": "true" }, String(Number(date.slice(8)))),
      score !== undefined && h("small", {}, String(score)),
    );
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    if (!STEPS[event.key] || event.altKey || event.metaKey) return;
    event.preventDefault();
    const date = addDays(chosen, STEPS[event.key]);
    if (stateOfDay(date, calendar) !== "future") choose(date);
  }

  return h(
    "div",
    { ref: grid, class: "month", role: "group", "aria-label": names.month(chosen), onKeyDown },
    ...daysOfWeek(chosen).map((date) => h("span", { "aria-hidden": "true" }, names.weekday(date))),
    ...daysOfMonth(chosen).map(dayButton),
  );
}

export const monthKey = () =>
  h(
    "p",
    { class: "month-key muted", "aria-hidden": "true" },
    ...["played", "open", "unranked"].map((state) => h("span", {}, h("i", { class: `date is-${state}` }), t(`calendar.${state}`))),
  );

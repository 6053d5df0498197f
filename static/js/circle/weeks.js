// A circle's week, and the way back through earlier ones.
import { addDays, dayNames, mondayOf } from "../core/days.js";
import { language } from "../core/i18n.js";
import { api } from "../net/api.js";
import { today } from "../net/games.js";
import { pager } from "../scores/pager.js";
import { failure } from "../scores/vacancy.js";
import { shareWeekOffer, weekTable } from "../scores/week.js";
import { h } from "../ui/dom.js";
import { region } from "../ui/region.js";

/** @param {() => CirclePage} circle as it is now */
export function circleWeeks(circle) {
  /** @type {string | null} The Monday of the earlier week that is on show. */
  let earlier = null;
  /** @type {unknown} */
  let error;
  let turning = true;
  let requests = 0;

  const dates = pager((step) => turnTo(addDays(earlier ?? today(), 7 * step)));
  const content = h("div", { class: "part leaderboard" });
  const draw = region(content, (/** @type {{week: Week | null, id: string, name: string}} */ { week, id, name }) =>
    week ? [weekTable(week), week.rows[0].total > 0 && shareWeekOffer(week, name, `c/${id}`)] : failure(error, refresh),
  );

  async function refresh() {
    const request = ++requests;
    const { id, name, week: current } = circle();
    dates.show("week", dayNames(language).week(earlier ?? current.days[0]), !earlier);
    const week = earlier ? await api("GET", `circles/${id}/week?date=${earlier}`).catch((cause) => void (error = cause)) : current;
    // A week that is on show stays there through an outage.
    if (request !== requests || (!week && !turning)) return;
    draw({ week: week ?? null, id, name });
    content.ariaBusy = String((turning = false));
  }

  /** @param {string} date */
  function turnTo(date) {
    earlier = date < mondayOf(today()) ? mondayOf(date) : null;
    content.ariaBusy = String((turning = true));
    return refresh();
  }

  return { element: h("section", { class: "part circle-week", tabindex: -1 }, dates.element, content), refresh, turnTo };
}

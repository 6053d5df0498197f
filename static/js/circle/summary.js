// The player's circles, a row each, with the day's results in them.
import { h } from "preact";
import { formatNumber, t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { api } from "../net/api.js";
import { medal } from "../scores/ranking.js";
import { ICONS } from "../ui/icons.js";
import { Icon } from "../ui/parts.js";
import "./summary.css";

/** @type {(date: string, series?: Game["series"]) => Promise<OwnCircle[]>} */
export const fetchCircles = async (date, series) =>
  (await api("GET", series ? `me/circles?date=${date}&series=${series}` : `me/circles?date=${date}`)).circles;

/** @param {OwnCircle} circle */
function row({ id, name, members, day, dig }) {
  const results = day?.results ?? [];
  const own = results.find(({ you }) => you);
  const rival = results.find(({ you }) => !you);
  return h(
    "li",
    { key: id },
    h(
      "a",
      { class: "row", href: siteUrl(`c/${id}`) },
      own && medal(own.place),
      h(
        "span",
        { class: "who" },
        h("bdi", { class: "name" }, name),
        h(
          "small",
          { class: "circle-day" },
          h("span", {}, t("circle.played", { played: results.length, members })),
          rival && h("span", { class: "best-rival" }, h("bdi", {}, rival.name), " ", formatNumber(rival.score)),
        ),
        dig && (dig.opened || dig.doors < dig.goal) && h("small", { class: "circle-dig" }, dig.opened ? t("dig.open") : t("dig.left", { count: dig.goal - dig.doors })),
      ),
      h(Icon, { path: ICONS.next }),
    ),
  );
}

/** @param {OwnCircle[]} circles */
export const circleRows = (circles) => h("ul", { class: "rows circle-rows", "aria-label": t("circle.yours") }, circles.map(row));

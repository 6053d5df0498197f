// Players in order of their scores, each row a link to that game's replay.
import { h } from "preact";
import { formatNumber, t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { ICONS } from "../ui/icons.js";
import { Icon } from "../ui/parts.js";
import "../ui/rows.css";

/** @param {string} word the end of a `friends.` key */
export const tag = (word) => h("small", { class: `tag is-${word}` }, t(`friends.${word}`));

/** @type {(place: number | null, settled?: boolean) => import("preact").VNode<any>} A place as a medal, left plain while it may still change. */
export const medal = (place, settled = true) =>
  h(
    "span",
    { class: "medal", "data-place": settled ? place : null },
    h("span", { class: "visually-hidden" }, t("friends.place"), " "),
    String(place ?? "–"),
  );

/** @type {(entry: Ranked, withLevel: boolean) => import("preact").VNode<any>} */
function row({ place, name, score, level, game, you, bot, over }, withLevel) {
  return h(
    "li",
    { key: game },
    h(
      "a",
      { class: `row ${you ? "is-you" : ""}`, href: game ? siteUrl(over === false ? `g/${game}` : `g/${game}/replay`) : undefined },
      medal(place),
      h(
        "span",
        { class: "who" },
        h("bdi", { class: "name" }, name),
        h("span", { class: "details" }, withLevel && h("small", {}, t("level", { level })), you && tag("you"), bot && tag("bot"), over === false && tag("playing")),
      ),
      h("b", { class: "tally" }, h("span", { class: "visually-hidden" }, t("score"), " "), formatNumber(score)),
      h("span", { class: "visually-hidden" }, t("replay.title")),
      h(Icon, { path: ICONS.play }),
    ),
  );
}

/** @type {(label: string, entries: Ranked[], series?: "long" | "short") => import("preact").VNode<any>} A short daily counts moves, so its rows name no level. */
export const ranking = (label, entries, series) =>
  h("ol", { class: "rows ranking", "aria-label": label }, entries.map((entry) => row(entry, series !== "short")));

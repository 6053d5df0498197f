// The day's three puzzles on a circle's page: each member who has tried them, with their seals.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { daySeals } from "./result.js";
import "./circle-line.css";

/** @param {DayPuzzles[]} members */
export function circlePuzzles(members) {
  const entries = members.map(({ id, name, results, you }) => h("li", { key: id, class: you ? "is-you" : "" }, h("bdi", {}, name), daySeals(results)));
  return h(
    "section",
    { class: "part circle-puzzles" },
    h("h2", {}, h("a", { href: siteUrl("puzzles") }, t("puzzle.ofTheDay"))),
    entries.length ? h("ul", {}, entries) : h("p", { class: "muted" }, t("puzzle.nobodyYet")),
  );
}

// What a lobby and a result both show: the round's settings, and the running tally with its links to earlier results.
import { h } from "preact";
import { chamberName } from "../art/chambers.js";
import { formatLength, formatNumber, t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { medal, tag } from "../scores/ranking.js";
import { isYours } from "./state.js";
import { roundPath } from "./rounds.js";

/** @param {Race} race */
export const describeRace = ({ round, rematch, seconds, level }) =>
  [(round > 1 || rematch) && t("race.round", { round }), formatLength(seconds), t("level", { level }), chamberName(level)].filter(Boolean).join(" · ");

/** @type {(row: TallyRow, yours: boolean) => import("../ui/mount.js").View} */
const row = ({ id, place, name, bot, wins, points }, yours) =>
  h(
    "li",
    { key: id, class: yours ? "row is-you" : "row" },
    medal(points ? place : null),
    h(
      "span",
      { class: "who" },
      h("bdi", { class: "name" }, name),
      h("span", { class: "details" }, h("small", {}, t("race.points", { count: points })), yours && tag("you"), bot && tag("bot")),
    ),
    h("b", { class: "wins" }, t("race.wonRounds", { count: wins })),
  );

/** @type {(id: string, index: number) => import("../ui/mount.js").View} */
const roundLink = (id, index) =>
  h("a", { href: siteUrl(roundPath(id)), "aria-label": t("race.roundResult", { round: index + 1 }) }, formatNumber(index + 1));

/** @param {RaceState} state A first round has none, since it would repeat the result. */
export function runningTally(state) {
  const { round, phase, tally, earlier } = state.race;
  if (round === 1) return null;
  const title = t("race.tally", { count: phase === "finished" ? round : round - 1 });
  return h(
    "section",
    { class: "part night" },
    h("h2", {}, title),
    h("ol", { class: "rows", "aria-label": title }, tally.map((entry) => row(entry, isYours(state, entry.id)))),
    h("p", { class: "rounds muted" }, t("race.earlier"), earlier.map(roundLink)),
  );
}

// The last card's verdict and figures, kept up to date while the card is shown.
import { h } from "preact";
import { useState } from "preact/hooks";
import { formatNumber, t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { fetchStandings } from "../scores/standings.js";
import { useAnswer, useLife } from "../ui/hooks.js";
import { factsOf, leaderboardPath, verdictForOthers, verdictOn } from "./outcome.js";

const TARGET_MS = 2000;

/** @type {(details: Game, own: boolean) => Promise<import("./outcome.js").Records>} */
export async function fetchRecords(details, own) {
  const ranked = own && details.ranked;
  const day = ranked && details.leaderboard?.date;
  const [standings, games, board, daily] = await Promise.all([
    details.offers.standings ? fetchStandings(details.id) : [],
    ranked && !details.seconds ? api("GET", "me/games") : null,
    ranked ? api("GET", leaderboardPath(details)) : null,
    day ? api("GET", `today?date=${day}`) : null,
  ]);
  // A score against a clock compares only with those on its own leaderboard.
  const timedBest = board?.best ? [{ id: board.best.game, score: board.best.score }] : [];
  return { standings, best: board && details.seconds ? timedBest : games?.best, rank: board?.rank, rankedGame: board?.best?.game, streak: daily?.streak };
}

/** @param {[string, number]} fact */
const factItem = ([name, value]) =>
  h("div", { "data-fact": name }, h("dt", {}, t(`fact.${name}`)), h("dd", {}, formatNumber(value)));

/** @param {Game} details */
const targetItem = ({ to_beat: target }) =>
  target?.name && h("div", { "data-fact": "rival" }, h("dt", {}, h("bdi", {}, target.name)), h("dd", {}, formatNumber(target.score)));

/** @param {{first: [Game, import("./outcome.js").Records], own: boolean}} props */
export function Summary({ first, own }) {
  const [opened] = first;
  const ask = () => Promise.all([api("GET", `games/${opened.id}`), fetchRecords(opened, own)]);
  const [settled, setSettled] = useState(opened.to_beat_final);
  // A better game may have been played in another tab or window, or before Back brought this page from memory.
  const [[details, records], refresh] = useAnswer(ask, first, { atOnce: false, everyMs: !own ? undefined : settled ? Infinity : TARGET_MS });
  useLife((signal) => own && addEventListener("focus", refresh, { signal }));
  useLife(() => setSettled(details.to_beat_final), [details]);
  const verdict = own ? verdictOn(details, records) : verdictForOthers(details);
  return [
    h("p", { class: "verdict", role: "status", hidden: !verdict }, verdict && t(verdict.key, verdict.values)),
    h("dl", { class: "facts" }, factsOf(details, own, records).map(factItem), targetItem(details)),
  ];
}

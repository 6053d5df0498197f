// The last screen: why the game ended, how it went, and what to do next.
import { formatNumber, t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { api } from "../net/api.js";
import { startGame } from "../net/games.js";
import { h } from "../ui/dom.js";
import { linkOffer, offer } from "../ui/offers.js";
import { dailyResult } from "./daily-result.js";
import { classicOffer, playItOffer, shareChallenge, shareLink } from "./offers.js";
import { fetchStandings, liveStandings } from "../scores/standings.js";

/** @typedef {{facts: Record<string, number | null>, verdict?: string, offers: (HTMLElement | null)[]}} Outcome */

/** @param {Game} details */
const boardPath = ({ mode, date }) => (mode === "daily" ? `scores?mode=daily&date=${date}` : "scores?mode=classic");

/** @type {(details: Game) => Promise<Outcome>} */
async function rankedOutcome(details) {
  const { date, state } = details;
  const [{ best }, { rank }, daily] = await Promise.all([
    api("GET", "me/games"),
    api("GET", boardPath(details)),
    date && api("GET", `me/daily?date=${date}`),
  ]);
  const facts = { best: Math.max(best[0]?.score ?? 0, state.score), rank };
  const verdict = best.length > 1 && best[0].id === details.id ? t("over.record") : undefined;
  if (!daily) {
    return { facts, verdict, offers: [classicOffer("primary"), offer(t("offer.challenge"), () => shareChallenge(details))] };
  }
  const shareResult = () => shareLink("daily", dailyResult(details, daily.streak));
  const offers = [offer(t("offer.shareResult"), shareResult, "primary"), classicOffer()];
  return { facts: { ...facts, streak: daily.streak }, verdict, offers };
}

/** @param {Game} details */
function verdictOn({ to_beat: rival, state }) {
  if (!rival) return undefined;
  const lead = state.score - rival.score;
  return t(lead > 0 ? "over.won" : lead < 0 ? "over.lost" : "over.tied", { count: Math.abs(lead), score: rival.score });
}

/** @type {(details: Game, standings: Standing[]) => Outcome} */
function unrankedOutcome(details, standings) {
  const { id, mode, state, challenge_block: blocked } = details;
  const startAgain = () => startGame(mode === "relaxed" ? { mode } : { mode: "classic" });
  const tryAgain = () => startGame({ mode: "challenge", of: id });
  return {
    facts: { best: standings.find(({ you }) => you)?.score ?? state.score },
    verdict: verdictOn(details),
    offers: [
      offer(t("newGame"), startAgain, "primary"),
      blocked || mode === "relaxed" ? null : offer(t("offer.again"), tryAgain),
      blocked ? null : offer(t("offer.challenge"), () => shareChallenge(details)),
    ],
  };
}

/** @type {(details: Game) => Outcome} */
function watchedOutcome(details) {
  const offers = details.challenge_block ? [classicOffer("primary")] : [playItOffer(details), classicOffer()];
  return { facts: {}, offers };
}

/** @param {Record<string, number | null>} facts by the key of their label */
const factList = (facts) =>
  h(
    "dl",
    { class: "facts" },
    ...Object.entries(facts).map(
      ([key, value]) =>
        value !== null && h("div", { "data-fact": key }, h("dt", {}, t(`fact.${key}`)), h("dd", {}, formatNumber(value))),
    ),
  );

/** @type {(details: Game, own: boolean) => Promise<HTMLElement>} */
export async function endingCard(details, own) {
  const { id, mode, state, race, ended } = details;
  const ranked = mode === "classic" || mode === "daily";
  const [standings, ownRanked] = await Promise.all([fetchStandings(id), own && ranked && rankedOutcome(details)]);
  const { facts, verdict, offers } = ownRanked || (own ? unrankedOutcome(details, standings) : watchedOutcome(details));
  const boardLabel = t(mode === "daily" ? "offer.dayBoard" : "offer.scores");
  return h(
    "section",
    { class: "tablet card ending", tabindex: -1, "aria-labelledby": "ending-title" },
    h(
      "header",
      {},
      h("h2", { id: "ending-title" }, own ? t("over.title") : h("bdi", {}, details.player.name)),
      h("p", { class: "muted" }, t(own && ended === "by_player" ? "over.by_you" : `over.${ended}`)),
    ),
    verdict && h("p", { class: "verdict" }, verdict),
    factList({ points: state.score, level: state.level, ...facts }),
    h("div", { class: "actions" }, ...offers, race && linkOffer(t("offer.seeRace"), `r/${race}`)),
    h(
      "p",
      { class: "links" },
      details.seq > 0 && h("a", { href: siteUrl(`g/${id}/replay`) }, t("offer.review")),
      h("a", { href: siteUrl(boardPath(details)) }, boardLabel),
    ),
    mode !== "daily" && liveStandings(id, standings),
  );
}

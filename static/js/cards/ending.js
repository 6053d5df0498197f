// The last card: why the game ended, how it went, and what to do next.
import { h } from "preact";
import { CircleLines, CirclesLink } from "../circle/on-card.js";
import { fetchCircles } from "../circle/summary.js";
import { dailyPath } from "../core/days.js";
import { tellEnding } from "../core/ending.js";
import { t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { api } from "../net/api.js";
import { startGame } from "../net/games.js";
import { Introduction } from "../profile/introduction.js";
import { liveStandings } from "../scores/standings.js";
import { playEnding } from "../sound/sound.js";
import { playerName } from "../today/bots.js";
import { TodayChip } from "../today/chip.js";
import { Button } from "../ui/parts.js";
import { sentences } from "../ui/sentences.js";
import { dailyResult } from "./daily-result.js";
import { classicOffer, playItOffer, raceOffer, shareChallenge, shareLink } from "./offers.js";
import { isTriumph, leaderboardPath } from "./outcome.js";
import { fetchRecords, Summary } from "./summary.js";

/** @typedef {import("../ui/mount.js").View} View */

/** @type {(details: Game, kind?: string) => View} */
const newGameOffer = ({ offers }, kind) => {
  const fields = /** @type {NewGame} */ (offers.new_game);
  const level = ("position" in fields && fields.position?.level) || 1;
  return h(Button, { action: () => startGame(fields), kind }, t(`another.${fields.mode}`, { level }));
};

/** @param {Game} details asked for again, since a challenged player who was still playing may have gone ahead */
const tryAgain = async ({ id }) => startGame(/** @type {NewGame} */ ((await api("GET", `games/${id}`)).offers.again));

/** @type {(details: Game, streak?: number) => View[]} */
function ownOffers(details, streak = 0) {
  const { offers, challenge_block: blocked } = details;
  if (offers.result) {
    const shareResult = () => shareLink(dailyPath(String(details.date), details.series), dailyResult(details, streak));
    return [h(Button, { action: shareResult, kind: "primary" }, t("offer.shareResult")), newGameOffer(details)];
  }
  return [
    newGameOffer(details, "primary"),
    !blocked && offers.again && h(Button, { action: () => tryAgain(details) }, t("offer.again")),
    !blocked && h(Button, { action: () => shareChallenge(details) }, t("offer.challenge")),
  ];
}

/** @param {Game} details */
const watchersOffers = (details) =>
  details.challenge_block ? [classicOffer("primary")] : [playItOffer(details), classicOffer()];

/** @type {(details: Game, own: boolean) => View} */
function header(details, own) {
  const { title, story } = tellEnding(details);
  return h("header", {}, h("h2", { id: "ending-title" }, own ? sentences([title]) : h("bdi", {}, playerName(details))), h("p", { class: "muted" }, sentences(story)));
}

/** @type {(details: Game, more?: View) => View} */
const links = (details, more) =>
  h(
    "p",
    { class: "links" },
    details.seq > 0 && h("a", { href: siteUrl(`g/${details.id}/replay`) }, t("offer.review")),
    h("a", { href: siteUrl(leaderboardPath(details)) }, t(details.leaderboard?.date ? "offer.dayBoard" : "offer.scores")),
    more,
  );

/** @type {(details: Game, own: boolean) => Promise<View>} */
export async function endingCard(details, own) {
  const { id, player, offers } = details;
  const date = own && details.ranked ? details.date : null;
  const [records, circles] = await Promise.all([fetchRecords(details, own), date ? fetchCircles(date, details.series) : []]);
  playEnding(own && isTriumph(details, records));
  const onward = own ? ownOffers(details, records.streak) : watchersOffers(details);
  return h(
    "section",
    { class: "tablet card ending", tabindex: -1, "aria-labelledby": "ending-title" },
    header(details, own),
    date && h(CircleLines, { date, series: details.series, first: circles }),
    h(Summary, { first: [details, records], own }),
    h("div", { class: "actions" }, ...onward, raceOffer(details)),
    own && h(Introduction, { player, occasion: id }),
    h(TodayChip, { gameId: id }),
    links(details, date && h(CirclesLink, { circles })),
    offers.standings && liveStandings(id, records.standings),
  );
}

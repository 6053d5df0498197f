// The last card of one's own short daily: the door, score and stars, one's circle, Share, and what is next.
import { h } from "preact";
import { useState } from "preact/hooks";
import { CircleLines, CirclesLink } from "../circle/on-card.js";
import { fetchCircles } from "../circle/summary.js";
import { dailyPath, today } from "../core/days.js";
import { tellEnding } from "../core/ending.js";
import { formatNumber, language, t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { isUnsealed } from "../hud/progress.js";
import { api } from "../net/api.js";
import { keepFresh } from "../net/fresh.js";
import { startGame } from "../net/games.js";
import { Introduction } from "../profile/introduction.js";
import { ReminderOffer } from "../push/offer.js";
import { findAddresses } from "../share/addresses.js";
import { copy, share } from "../share/share.js";
import { botsToBeat, isBeaten, outcomeAgainst, star, useBots } from "../today/bots.js";
import { TodayChip } from "../today/chip.js";
import { useAnswer, useLife, useRedraw } from "../ui/hooks.js";
import { ICONS } from "../ui/icons.js";
import { Button, Icon, LinkButton } from "../ui/parts.js";
import { plainly } from "../ui/sentences.js";
import { doorLine, personalBest, shortResult } from "./daily-result.js";
import "./daily-card.css";

const REFRESH_MS = 20_000;
const relative = new Intl.RelativeTimeFormat(language);

/** @param {Game} details */
const fetchDay = async ({ ranked, date }) => (ranked ? api("GET", `today?date=${date}&series=short`) : null);

/** @type {(bot: DailyBot, score: number) => import("../ui/mount.js").View} */
const botStar = (bot, score) =>
  h(
    "a",
    { key: bot.game, href: siteUrl(`g/${bot.game}/replay`), title: t("replay.title") },
    star(isBeaten(bot, score)),
    h("small", {}, t(`bots.${bot.strength}`)),
    " ",
    h("b", {}, bot.score === score ? t("bots.tied") : formatNumber(bot.score), h(Icon, { path: ICONS.play })),
    h("span", { class: "visually-hidden" }, `, ${outcomeAgainst(bot, score)}. ${t("replay.title")}`),
  );

/** @param {State} state An open door leads to what lay behind it. */
const doorStar = (state) =>
  isUnsealed(state)
    ? h("a", { href: siteUrl("treasury") }, star(true), h("small", {}, t("daily.door")), " ", h("b", {}, t("daily.find"), h(Icon, { path: ICONS.play })))
    : h("div", {}, star(false), h("small", {}, t("daily.door")), " ", h("b", {}, `${state.cleared} / ${state.goal}`));

/** @param {{details: Game, streak: number}} props */
function ShareButtons({ details, streak }) {
  const fetchMoves = () => api("GET", `games/${details.id}/replay`);
  const [fetching] = useState(() => Promise.all([fetchMoves().catch(() => null), findAddresses().catch(() => undefined)]));
  const [fetched] = useAnswer(async () => /** @type {Awaited<typeof fetching> | null} */ (await fetching), null);
  const [moves, addresses] = fetched ?? [];
  const link = async () => ({ path: dailyPath(String(details.date)), title: t("title"), text: shortResult(details, moves ?? (await fetchMoves()), streak) });
  // WebKit forgets a tap that waits for the network, so they take none until everything has been fetched.
  const disabled = !fetched;
  return [
    h(Button, { kind: "primary", disabled, action: async () => share(await link()) }, t("offer.shareResult")),
    // A desktop's share sheet has no Copy.
    !matchMedia("(pointer: coarse)").matches && h(Button, { disabled, action: async () => copy(await link(), addresses) }, t("invite.copy")),
  ];
}

function nextTombOpens() {
  const minutes = Math.ceil((new Date().setHours(24, 0, 0, 0) - Date.now()) / 60_000);
  return t("daily.next", { when: minutes < 60 ? relative.format(minutes, "minute") : relative.format(Math.round(minutes / 60), "hour") });
}

/** @param {{details: Game, firstDay: Today | null, circles: OwnCircle[]}} props */
function DailyCard({ details, firstDay, circles }) {
  const { id, player, ranked, seq, state, offers } = details;
  const [date, inCircle, redraw] = [String(details.date), circles.length > 0, useRedraw()];
  const bots = useBots(details, seq > 0);
  const hard = state.chamber && bots.find(({ strength }) => strength === "hard");
  const [day, refresh] = useAnswer(() => fetchDay(details), firstDay, { atOnce: false });
  // The date and the time left go on changing while the server can't be reached.
  useLife((signal) => signal.addEventListener("abort", keepFresh(() => (redraw(), refresh()), REFRESH_MS)));
  const remarks = [plainly(tellEnding(details).remark), !ranked && t("daily.unranked")].filter(Boolean).join(" ");
  const facts = [
    details.personal_best && h("b", { class: "record" }, personalBest(state)),
    // A circle's line has the place that matters.
    day?.place && !inCircle && day.played > 1 && t("daily.place", { place: day.place, played: day.played }),
    day && day.streak > 1 && t("daily.streak", { count: day.streak }),
  ].filter(Boolean);

  return h(
    "section",
    { class: "tablet card ending daily-card", tabindex: -1, "aria-labelledby": "ending-title" },
    h(
      "header",
      {},
      state.chamber && h("p", { class: "door-line" }, doorLine(state)),
      h("h2", { id: "ending-title" }, t("daily.points", { count: state.score })),
      facts.length > 0 && h("p", { class: "muted" }, facts.map((fact, index) => [index > 0 && " · ", h("span", {}, fact)])),
      remarks && h("p", { class: "muted" }, remarks),
    ),
    h("div", { class: "stars" }, state.chamber && doorStar(state), botsToBeat(bots, state).map((bot) => botStar(bot, state.score))),
    ranked && h(CircleLines, { date, series: "short", first: circles }),
    h(
      "div",
      { class: "actions" },
      offers.again
        ? h(Button, { kind: "primary", action: () => startGame(/** @type {NewGame} */ (offers.again)) }, t("offer.again"))
        : h(ShareButtons, { details: { ...details, bots }, streak: day?.streak ?? 0 }),
    ),
    // A name matters once friends see it.
    h(Introduction, { player, occasion: id, asksName: inCircle }),
    h(
      "div",
      { class: "what-next" },
      ranked ? h(LinkButton, { to: "puzzles" }, t("daily.puzzles")) : h(LinkButton, { to: `calendar?date=${date}` }, t("history.tab.calendar")),
      date === today() ? h("p", { class: "muted" }, nextTombOpens()) : h(TodayChip, { gameId: id }),
      day && h(ReminderOffer, { date, streak: day.streak }),
    ),
    h(
      "p",
      { class: "links" },
      seq > 0 && h("a", { href: siteUrl(`g/${id}/replay`) }, t("offer.review")),
      hard && h("a", { href: siteUrl(`g/${hard.game}/replay`) }, t("daily.watchHard")),
      ranked && !inCircle && h(CirclesLink, { circles }),
    ),
  );
}

/** @param {Game} details */
export async function dailyCard(details) {
  const [firstDay, circles] = await Promise.all([fetchDay(details), details.ranked ? fetchCircles(String(details.date), "short") : []]);
  return h(DailyCard, { details, firstDay, circles });
}

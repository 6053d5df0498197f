// The bots of a short daily, and its stars: one for a chamber's door, and one for each bot beaten.
import { h } from "preact";
import { useState } from "preact/hooks";
import { pause } from "../core/files.js";
import { formatNumber, t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { useLife, useRedraw } from "../ui/hooks.js";
import { Icon } from "../ui/parts.js";
import "./bots.css";

const STAR = "M12 3l2.7 5.9 6.4.7-4.8 4.4 1.3 6.3L12 17.1l-5.6 3.2 1.3-6.3-4.8-4.4 6.4-.7z";
const FIRST_WAIT_MS = 500;
const LONGEST_WAIT_MS = 10_000;

/** @type {(bot: DailyBot, score: number) => boolean} A draw earns no star. */
export const isBeaten = (bot, score) => score > bot.score;

/** @type {(bots: DailyBot[], status: Status) => DailyBot[]} In a chamber, the door has the hard bot's star. */
export const botsToBeat = (bots, { chamber }) => bots.filter(({ strength }) => !chamber || strength !== "hard");

/** @param {boolean} earned */
export const star = (earned) => h("span", { class: earned ? "star is-earned" : "star" }, h(Icon, { path: STAR }));

/** @type {(bot: DailyBot, score: number) => string} */
export const outcomeAgainst = (bot, score) => t(isBeaten(bot, score) ? "bots.beaten" : "bots.ahead");

/** @param {Game} details @returns {string} who played it, with a day's bot named in the page's language */
export function playerName({ id, player, bots }) {
  const bot = bots.find(({ game }) => game === id);
  return bot ? t(`bots.${bot.strength}`) : player.name;
}

/** @type {(details: Game, moved: boolean) => DailyBot[]} A day's first player is too early for them, and on a past day they wait for a move. */
export function useBots({ id, ranked, bots: first }, moved) {
  const [bots, setBots] = useState(first);
  const coming = !bots.length && (ranked || moved);
  useLife(async (signal) => {
    for (let wait = FIRST_WAIT_MS; coming && !signal.aborted; wait = Math.min(wait * 1.5, LONGEST_WAIT_MS)) {
      await pause(wait);
      if (!signal.aborted) await api("GET", `games/${id}`).then((game) => setBots(game.bots), () => {});
    }
  }, [coming]);
  return bots;
}

/** @param {{game: import("../play/live-game.js").LiveGame, details: Game}} props The scores to beat, while the game goes on. */
export function BotsBadge({ game, details }) {
  const [state, redraw] = [game.state ?? details.state, useRedraw()];
  const bots = botsToBeat(useBots(details, game.seq > 0), state);
  useLife(() => game.on("state", redraw));
  if (state.over || !bots.length) return null;
  const scores = bots.map((bot) => {
    const label = `${t(`bots.${bot.strength}`)} ${formatNumber(bot.score)}, ${outcomeAgainst(bot, state.score)}`;
    return h("span", { role: "img", title: label, "aria-label": label }, star(isBeaten(bot, state.score)), formatNumber(bot.score));
  });
  return h("span", { class: "badge bots" }, h("small", { "aria-hidden": "true" }, t("bots.title")), scores);
}

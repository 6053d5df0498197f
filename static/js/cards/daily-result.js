// A finished daily as text for a chat. It gives away nothing about the tiles.
import { chamberName } from "../art/chambers.js";
import { dayOf } from "../core/days.js";
import { tellEnding } from "../core/ending.js";
import { formatDay, t } from "../core/i18n.js";
import { isUnsealed } from "../hud/progress.js";
import { botsToBeat, isBeaten } from "../today/bots.js";
import { plainly } from "../ui/sentences.js";
import { shapeOf } from "./daily-shape.js";

const SQUARES = 5;

/** @param {string | null} date */
const heading = (date) => `${t("title")} · ${formatDay(dayOf(date ?? ""))}`;

/** @param {State} state of a chamber, which it names */
export const doorLine = (state) =>
  t(isUnsealed(state) ? "daily.opened" : "daily.shut", { chamber: chamberName(state.chamber ?? 1), count: state.goal - state.cleared });

/** @param {State} state */
export const personalBest = ({ level }) => t("daily.best", { level });

/** @type {(details: Game, replay: Replay, streak: number) => string} A short daily: its door, the score with its stars, then how the points came. */
export function shortResult(details, { start, diffs }, streak) {
  const { date, bots, state, personal_best: isBest } = details;
  const earned = [isUnsealed(state), ...botsToBeat(bots, state).map((bot) => isBeaten(bot, state.score))];
  const stars = "⭐".repeat(earned.filter(Boolean).length);
  return [
    heading(date),
    state.chamber && `${isUnsealed(state) ? "🚪" : "🔒"} ${doorLine(state)}`,
    [t("daily.points", { count: state.score }), stars, streak > 1 && `🔥${streak}`].filter(Boolean).join(" "),
    plainly(tellEnding(details, null).remark),
    isBest && `🏆 ${personalBest(state)}`,
    shapeOf(start, diffs.map(({ status }) => status)),
  ].filter(Boolean).join("\n");
}

/**
 * A long daily: a door for each one opened, then how far the last one got.
 * @param {Game} details
 * @param {number} streak
 */
export function dailyResult(details, streak) {
  const { date, state: { score, level, cleared, goal } } = details;
  const filled = Math.floor((cleared / goal) * SQUARES);
  return [
    heading(date),
    "🚪".repeat(level - 1) + "🟨".repeat(filled) + "⬛".repeat(SQUARES - filled),
    `${t("daily.points", { count: score })} · ${t("level", { level })}`,
    plainly(tellEnding(details, null).remark),
    streak > 1 && `🔥 ${t("daily.streak", { count: streak })}`,
  ].filter(Boolean).join("\n");
}

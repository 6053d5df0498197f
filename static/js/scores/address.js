// Which leaderboard an address asks for.
import { isDay } from "../core/days.js";

/**
 * @typedef {object} Board
 * @property {"classic" | "daily" | "week" | "sprint"} mode
 * @property {string} date only a day's or a week's uses it
 * @property {"long" | "short"} [series] only this one, on a date that has both
 */

/** @type {Board["mode"][]} */
export const LEADERBOARDS = ["classic", "daily", "week", "sprint"];

/** @type {(search: string, today: string) => Board} A date that is no day means today. */
export function leaderboardInAddress(search, today) {
  const query = new URLSearchParams(search);
  const date = query.get("date")?.trim() ?? "";
  const mode = LEADERBOARDS.find((name) => name === query.get("mode")?.trim().toLowerCase());
  const series = /** @type {const} */ (["long", "short"]).find((name) => name === query.get("series")?.trim().toLowerCase());
  return { mode: mode ?? (date ? "daily" : "classic"), date: isDay(date) ? date : today, series };
}

/** @param {Board} board @returns {string} its page */
export function leaderboardPage({ mode, date, series }) {
  if (mode === "classic") return "scores";
  return mode === "sprint" ? "scores?mode=sprint" : `scores?mode=${mode}&date=${date}${series ? `&series=${series}` : ""}`;
}

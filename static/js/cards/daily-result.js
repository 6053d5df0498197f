import { formatDay, t } from "../core/i18n.js";
import { dayOf } from "../net/games.js";

const SQUARES = 5;

/**
 * A finished daily as text for a chat: a door for each one opened, then how far the last one got.
 * It gives away nothing about the tiles.
 * @param {Game} details
 * @param {number} streak
 */
export function dailyResult({ date, state: { score, level, cleared, goal } }, streak) {
  const filled = Math.floor((cleared / goal) * SQUARES);
  return [
    `${t("title")} · ${formatDay(dayOf(date ?? ""))}`,
    "🚪".repeat(level - 1) + "🟨".repeat(filled) + "⬛".repeat(SQUARES - filled),
    `${t("daily.points", { count: score })} · ${t("level", { level })}`,
    ...(streak > 1 ? [`🔥 ${t("daily.streak", { count: streak })}`] : []),
  ].join("\n");
}

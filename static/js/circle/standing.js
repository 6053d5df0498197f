// How a circle's week stands: whether anyone has scored, whose win is news, and how far the dig has come.
import { addDays, mondayOf } from "../core/days.js";

/** More than this many would not be told apart in the picture, so each then stands for several. */
const MOST_DOORS_DRAWN = 20;

/** @param {CircleWeek} week @returns {CircleTable[]} its tables in which anyone has scored: the upgrade's week may have two */
export const playedTables = (week) => [week, week.long_week ?? []].flat().filter(({ rows }) => rows.some(({ total }) => total > 0));

/** @type {(page: Pick<CirclePage, "week" | "winners">, today: string) => WeekWon[]} They are news on Monday, and until someone scores. */
export function lastWeeksWinners({ week, winners }, today) {
  const isNew = today === mondayOf(today) || !playedTables(week).length;
  return winners.filter(({ monday }) => isNew && monday === addDays(mondayOf(today), -7));
}

/** @param {Dig} dig @returns the doors to draw, and how many of them stand open. The first shows at once, and the last is the chamber's own. */
export function doorsDrawn({ doors, goal, opened }) {
  const all = Math.min(goal, MOST_DOORS_DRAWN);
  return { all, open: opened ? all : Math.min(Math.ceil((doors * all) / goal), all - 1) };
}

/** @param {string} monday @returns {Date} when the week before it is over everywhere */
export const settlingTime = (monday) => new Date(`${monday}T12:00Z`);

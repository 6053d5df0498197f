// The state of a day in the player's calendar, and the buttons offered for it.

/** @typedef {"played" | "unfinished" | "unranked" | "open" | "missed" | "future"} DayState */

/** @type {(date: string, calendar: Pick<Calendar, "days" | "open">) => DayState} */
export function stateOfDay(date, { days, open }) {
  const game = days.find((day) => day.date === date);
  if (game) return !game.ranked ? "unranked" : game.over ? "played" : "unfinished";
  return open.includes(date) ? "open" : date < open[0] ? "missed" : "future";
}

/** @type {(date: string, calendar: Pick<Calendar, "days" | "open">, series: Game["series"]) => {key: string, path: string}[]} The first is the main one. */
export function offersOfDay(date, calendar, series) {
  const game = calendar.days.find((day) => day.date === date);
  const isOpen = calendar.open.includes(date);
  const play = { key: isOpen ? "calendar.playRanked" : "calendar.playUnranked", path: `daily?date=${date}` };
  if (!game) return stateOfDay(date, calendar) === "future" ? [] : [play];
  // On the upgrade's day, a long daily leaves the short one still to play.
  const mayPlay = game.series !== series || (game.over && !isOpen);
  return [{ key: game.over ? "calendar.yourGame" : "calendar.continue", path: `g/${game.game}` }, ...(mayPlay ? [play] : [])];
}

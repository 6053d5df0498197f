// What the chip says, and where it leads.

/**
 * @param {Today | null} day null while it is not known
 * @param {string} [gameId] the game on show
 * @returns {{path: string, here: boolean, progress: Today["progress"], notes: [string, Record<string, number>?][]}}
 *   `notes` are strings with their values
 */
export function chipOf(day, gameId) {
  if (!day) return { path: "daily", here: false, progress: "new", notes: [] };
  const { progress, played, place, streak } = day;
  const here = day.game === gameId;
  /** @type {ReturnType<typeof chipOf>["notes"]} */
  const notes = [];
  if (progress === "playing") notes.push(["today.continue"]);
  else if (progress === "finished") notes.push(place ? ["today.place", { place, played }] : ["today.done"]);
  else if (played) notes.push(["today.played", { count: played }]);
  // That game's own card has the streak already.
  if (here) notes.push(["today.calendar"]);
  else if (streak && progress !== "playing") notes.push(["today.streak", { streak }]);
  return { path: here ? "calendar" : "daily", here, progress, notes };
}

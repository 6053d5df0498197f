// A short daily as one line of coloured squares, which shows when the points came and nothing of the tiles.

const MOVES_IN_A_SQUARE = 3;
const UNPLAYED = "⬛";
const SQUARES = ["🟥", "🟧", "🟨", "🟫"];
/** From level 1, the least points for each square: about a line of six, a line of five, and more than three of three. */
const LEAST = [
  [20, 13, 8, 0],
  [32, 17, 10, 0],
  [68, 25, 13, 0],
  [130, 35, 16, 0],
];

/** @typedef {{score: number, moves_left?: number}} Step */

/** @type {(start: Step & {level: number}, steps: Step[]) => string} From a game's first status, and the one after each action. */
export function shapeOf(start, steps) {
  const moves = start.moves_left ?? 0;
  const points = Array(Math.ceil(moves / MOVES_IN_A_SQUARE)).fill(0);
  /** @type {Step} */
  let before = start;
  for (const step of steps) {
    points[Math.floor((moves - (before.moves_left ?? 0)) / MOVES_IN_A_SQUARE)] += step.score - before.score;
    before = step;
  }
  return points.map((gain) => (gain ? SQUARES[LEAST[start.level - 1].findIndex((least) => gain >= least)] : UNPLAYED)).join("");
}

// How far a game has come along its bar, and how far it can still go.
import { BONUS_RULES, DUEL_MOVES, DUEL_ROUNDS } from "../core/numbers.js";

/** Over many moves even the hard bot clears fewer than this many tiles with each. */
const MOST_TILES_A_MOVE = 7;
/** What one lucky cascade may add to that. */
const LUCKY_TILES = 25;

/** @typedef {Status & {moves_left?: number, turn?: {round: number}}} Progress */

/** @type {(status: Progress) => number | undefined} The moves left in a whole game. A duel's turn has no such count. */
export const movesLeft = (status) => (status.turn ? undefined : status.moves_left);

/** @type {(status: Status) => boolean} Whether a day's chamber has had its bar filled. Its door opens when the game ends. */
export const isUnsealed = ({ chamber, cleared, goal }) => Boolean(chamber) && cleared >= goal;

/** @type {(status: Progress) => number[]} The places on the bar, from 0 to 1, where a bonus can still fall due. */
export function marksInReach(status) {
  const { level, cleared, goal, over, turn } = status;
  const moves = turn ? (DUEL_ROUNDS - turn.round + 1) * 2 * DUEL_MOVES : (status.moves_left ?? Infinity);
  const reach = over ? 0 : cleared + moves * MOST_TILES_A_MOVE + LUCKY_TILES;
  const places = new Set(BONUS_RULES.flatMap((rule) => (rule.level <= level ? rule.marks : [])));
  return [...places].filter((at) => at * goal > cleared && at * goal <= reach).sort();
}

// Written by scripts/generate from the server's definitions. Change those, not this.
// A string may name a number, as in {MOST_RACERS}.

export const LAST_LEVEL = 99;
export const MOST_RACERS = 16;
export const COUNTDOWN_SECONDS = 3;
export const MOST_NAME_LETTERS = 32;
export const REPLAY_PAGE = 500;
export const MOST_MEMBERS = 200;
export const MOST_CIRCLES = 50;
export const COUNTED_DAYS = 6;
export const SPRINT_SECONDS = 120;
export const SPRINT_LEVEL = 4;
export const SHORT_DAILY_MOVES = 30;
export const DUEL_LEVEL = 4;
export const DUEL_ROUNDS = 5;
export const DUEL_MOVES = 3;
export const DUEL_EXTRA_MOVE_SIZE = 4;
export const DUEL_DAYS = 7;
export const SIDE = 8;
export const WARP_MOVES = 3;

/** @type {{bonus: Bonus, level: number, combination: number, marks: number[]}[]} */
export const BONUS_RULES = [
  {"bonus": "free", "level": 2, "combination": 4, "marks": [0.25, 0.5, 0.75, 1.0]},
  {"bonus": "key", "level": 3, "combination": 5, "marks": [0.3333333333333333, 0.6666666666666666, 1.0]},
  {"bonus": "warp", "level": 4, "combination": 6, "marks": [0.5]},
];

/** A row for each level from 1, and a column for each size of combination from 3. */
export const POINTS = [
  [2, 3, 5, 9, 17, 33],
  [3, 5, 11, 29, 83, 245],
  [4, 7, 19, 67, 259, 480],
  [5, 9, 29, 129, 560, 640],
  [6, 11, 41, 221, 700, 800],
];

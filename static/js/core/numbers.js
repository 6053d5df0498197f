// The numbers that the client shares with the server. A string may name one, as in {MOST_RACERS}.

export const SIDE = 8;
export const MOST_RACERS = 16;
export const LAST_LEVEL = 99;
export const WARP_MOVES = 3;
export const MOST_NAME_LETTERS = 32;
export const REPLAY_PAGE = 500;
export const COUNTDOWN_SECONDS = 3;

/** @type {{bonus: Bonus, level: number, combination: number, marks: number[]}[]} */
export const BONUS_RULES = [
  { bonus: "free", level: 2, combination: 4, marks: [1 / 4, 2 / 4, 3 / 4, 1] },
  { bonus: "key", level: 3, combination: 5, marks: [1 / 3, 2 / 3, 1] },
  { bonus: "warp", level: 4, combination: 6, marks: [1 / 2] },
];

/** A row for each level from 1, and a column for each size of combination from 3. */
export const POINTS = [
  [2, 3, 5, 9, 17, 33],
  [3, 5, 11, 29, 83, 245],
  [4, 7, 19, 67, 259, 480],
  [5, 9, 29, 129, 560, 640],
  [6, 11, 41, 221, 700, 800],
];

import assert from "node:assert/strict";
import { test } from "node:test";
import { doorsDrawn, lastWeeksWinners } from "../../static/js/circle/standing.js";

/** @type {(today: string, total: number, long?: number) => string[]} */
function news(today, total, long) {
  /** @type {any} */
  const page = {
    week: { rows: [{ total }], long_week: long ? { rows: [{ total: long }] } : null },
    winners: [{ monday: "2027-03-08" }, { monday: "2027-03-01" }],
  };
  return lastWeeksWinners(page, today).map(({ monday }) => monday);
}

test("last week's winner is news on Monday, and after it until someone scores in either table", () => {
  assert.deepEqual([news("2027-03-15", 1), news("2027-03-16", 0)], [["2027-03-08"], ["2027-03-08"]]);
  assert.deepEqual([news("2027-03-16", 1), news("2027-03-16", 0, 9), news("2027-03-22", 0)], [[], [], []]);
});

test("a large dig shows its first door at once, and its last only when the chamber is open", () => {
  const open = (/** @type {number} */ doors, opened = false) => doorsDrawn({ doors, goal: 800, opened }).open;
  assert.deepEqual([open(0), open(1), open(799), open(800), open(3, true)], [0, 1, 19, 19, 20]);
  assert.deepEqual(doorsDrawn({ doors: 3, goal: 12, opened: false }), { all: 12, open: 3 });
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { shapeOf } from "../../static/js/cards/daily-shape.js";
import { dailyPath } from "../../static/js/core/days.js";

test("a day's link names the series only of a long tomb", () => {
  assert.deepEqual([dailyPath("2027-03-03", "short"), dailyPath("2027-03-03", "long")], ["daily?date=2027-03-03", "daily?date=2027-03-03&series=long"]);
});

test("a result has a square for every three moves, and an action that costs no move takes none", () => {
  let [score, left] = [0, 30];
  const gains = [5, 5, 5, 0, 9, 5, 5, 0, 0, 29, 29, 5, 129, 5, 5, 5];
  const steps = gains.map((gain) => ({ score: (score += gain), moves_left: gain ? --left : left }));
  const onLevel = (level) => shapeOf({ score: 0, moves_left: 30, level }, steps);
  assert.deepEqual([4, 1].map(onLevel), ["🟫🟨🟧🟥🟫⬛⬛⬛⬛⬛", "🟧🟧🟥🟥🟫⬛⬛⬛⬛⬛"]);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { isUnsealed, marksInReach } from "../../static/js/hud/progress.js";

const marks = (status) => marksInReach({ level: 2, cleared: 0, goal: 400, over: false, ...status });

test("the bar marks only the places that lie ahead, and none once the game is over", () => {
  assert.deepEqual(marks({}), [0.25, 0.5, 0.75, 1]);
  assert.deepEqual(marks({ cleared: 200 }), [0.75, 1]);
  assert.deepEqual([marks({ level: 1 }), marks({ over: true })], [[], []]);
});

test("where moves are counted, marks go as the moves run out", () => {
  assert.deepEqual(marks({ moves_left: 30 }), [0.25, 0.5]);
  assert.deepEqual(marks({ moves_left: 2, cleared: 110 }), []);
  assert.deepEqual(marks({ moves_left: 30, goal: 110 }), [0.25, 0.5, 0.75, 1]);
});

test("a duel counts the moves of all its rounds, not those of the turn", () => {
  assert.deepEqual(marks({ moves_left: 1, turn: { round: 1 } }), [0.25, 0.5]);
  assert.deepEqual(marks({ moves_left: 3, turn: { round: 5 }, cleared: 110 }), []);
});

test("only a day's chamber stays unsealed", () => {
  const cases = [{ chamber: 3, cleared: 109 }, { chamber: 3, cleared: 110 }, { cleared: 110 }];
  assert.deepEqual(cases.map((status) => isUnsealed({ goal: 110, ...status })), [false, true, false]);
});

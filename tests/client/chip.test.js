import assert from "node:assert/strict";
import { test } from "node:test";
import { chipOf } from "../../static/js/today/words.js";

const day = { played: 4, game: null, progress: "new", place: null, streak: 7 };
const notes = (change) => chipOf({ ...day, ...change }, "other").notes;

test("the chip tells who has played, or to continue, or one's place, and never a zero", () => {
  const streak = ["today.streak", { streak: 7 }];
  assert.deepEqual(notes({}), [["today.played", { count: 4 }], streak]);
  assert.deepEqual(notes({ progress: "playing" }), [["today.continue"]]);
  assert.deepEqual(notes({ progress: "finished", place: 2 }), [["today.place", { place: 2, played: 4 }], streak]);
  assert.deepEqual(notes({ progress: "finished", streak: 0 }), [["today.done"]]);
  assert.deepEqual(notes({ played: 0, streak: 0 }), []);
});

test("it leads to today's game, or from that game to the calendar", () => {
  const own = { ...day, game: "own" };
  const paths = [chipOf(null, "own"), chipOf(day), chipOf(own, "other"), chipOf(own, "own")].map(({ path }) => path);
  assert.deepEqual(paths, ["daily", "daily", "daily", "calendar"]);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { MOST_RACERS } from "../../static/js/core/numbers.js";
import { firstState, lobbyState, stateAfter, verdictOn } from "../../static/js/race/state.js";
import { onwardPath, roundPath } from "../../static/js/race/rounds.js";

const raceOf = (ids, host = ids[0]) => ({ id: "r", host, players: ids.map((id) => ({ id, name: id, score: 0, board: ["old"] })) });

test("progress changes what it names, and keeps a board that it leaves out", () => {
  const players = [{ id: "a", score: 5 }, { id: "b", score: 9, board: ["new"] }];
  const { race, yours } = stateAfter(firstState(raceOf(["a", "b", "c"]), { id: "b" }), { type: "progress", now: 7, players });
  assert.deepEqual(race.players.map(({ score, board }) => [score, ...board]), [[5, "old"], [9, "new"], [0, "old"]]);
  assert.deepEqual([race.now, yours], [7, ["b"]]);
});

test("a lobby tells each visitor what it waits for, and offers a seat only where one can be had", () => {
  const full = Array.from({ length: MOST_RACERS }, (_, index) => `p${index}`);
  const cases = [
    [raceOf(["me"]), false, "race.needRival", false],
    [raceOf(["me", "b"]), false, "race.youStart", false],
    [raceOf(["a", "me"]), false, "race.waitFor", false],
    [raceOf(["a", "me"], null), false, "race.waitForHost", false],
    [raceOf(["a"]), false, "race.outside", true],
    [raceOf(["a"]), true, "race.barred", false],
    [raceOf(full), false, "race.full", false],
  ];
  for (const [race, barred, ...expected] of cases) {
    const { wait, canJoin } = lobbyState({ ...firstState(race, { id: "me" }), barred });
    assert.deepEqual([wait.key, canJoin], expected);
  }
});

test("a win in any of one's seats is one's own, and a tie names all or none", () => {
  const keyOf = (places, yours = []) => verdictOn({ players: places.map((place, id) => ({ id, place, score: 5 })), gaps: [] }, yours).key;
  assert.deepEqual(
    [keyOf([2, 1], [0, 1]), keyOf([2, 1], [0]), keyOf([1, 1], [0]), keyOf([1, 1, 1, 1]), keyOf([])],
    ["race.youWin", "race.wins", "race.tie", "race.manyTie", "race.nobody"],
  );
});

test("a round in which nobody scored has no winner", () => {
  const players = ["a", "b"].map((id) => ({ id, place: 1, score: 0 }));
  assert.equal(verdictOn({ players, gaps: [] }, ["a"]).key, "race.noWinner");
});

test("a deleted winner's place goes to nobody else", () => {
  const verdict = (place) => verdictOn({ players: [{ id: "a", name: "Ann", place, score: 5 }], gaps: [1] }, ["a"]);
  assert.deepEqual([verdict(2).key, verdict(1)], ["race.winnerGone", { key: "race.tie", names: ["Ann", null] }]);
});

test("an earlier round leads on, unless its own result was asked for", () => {
  const earlier = { id: "one", current: "three" };
  const query = roundPath("one").replace(/^[^?]*/, "");
  assert.deepEqual(["", "?lang=ru", query, `${query}&lang=ru`].map((each) => onwardPath(earlier, each)), ["r/three", "r/three", null, null]);
  assert.equal(onwardPath({ id: "three", current: "three" }, ""), null);
});

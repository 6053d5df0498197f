import assert from "node:assert/strict";
import { test } from "node:test";
import { factsOf, leaderboardPath, verdictForOthers, verdictOn } from "../../static/js/cards/outcome.js";

const game = (score, more) => ({ id: "g", state: { score, level: 2 }, to_beat: null, to_beat_final: true, ...more });
const keyOf = (details, records = {}) => verdictOn(details, records)?.key;

test("a challenge is won or lost only once the other game is over", () => {
  const against = (settled) => [30, 22, 8].map((score) => keyOf(game(score, { to_beat: { score: 22 }, to_beat_final: settled })));
  assert.deepEqual(against(true), ["over.won", "over.tied", "over.lost"]);
  assert.deepEqual(against(false), ["over.aheadSoFar", "over.levelSoFar", "over.behindSoFar"]);
  assert.deepEqual(verdictOn(game(8, { to_beat: { score: 22 } }), {}).values, { count: 14, score: 22 });
});

test("a record has to beat an earlier game, and to stand", () => {
  const [own, other] = [{ id: "g", score: 50 }, (score) => ({ id: "other", score })];
  const claims = [[own, other(40)], [own], [own, other(50)], [other(60), own]].map((best) => keyOf(game(50), { best }));
  assert.deepEqual(claims, ["over.record", undefined, undefined, undefined]);
});

test("an unranked card has a best only if another try was better", () => {
  const names = (score, own = true) => factsOf(game(10), own, { standings: [{ you: true, score }] }).map(([name]) => name);
  assert.deepEqual(names(10), ["points", "level"]);
  assert.deepEqual(names(42), ["points", "level", "bestHere"]);
  assert.deepEqual(names(42, false), ["points", "level"]);
});

test("a ranked card leaves out what is not known", () => {
  const facts = factsOf(game(10), true, { standings: [], best: [{ score: 70 }], rank: null, streak: 0 });
  assert.deepEqual(Object.fromEntries(facts), { points: 10, level: 2, best: 70, streak: 0 });
});

test("a game leads to its own leaderboard, or else to the classic one", () => {
  const boards = [{ mode: "daily", date: "2031-03-09" }, { mode: "sprint", date: null }, null];
  assert.deepEqual(
    boards.map((leaderboard) => leaderboardPath({ leaderboard, series: "short" })),
    ["scores?mode=daily&date=2031-03-09&series=short", "scores?mode=sprint", "scores?mode=classic"],
  );
});

test("a rank is shown only on the card of the game that holds it", () => {
  const rankOn = (rankedGame) => Object.fromEntries(factsOf(game(10), true, { standings: [], best: [], rank: 1, rankedGame })).rank;
  assert.deepEqual(["g", "a better one"].map(rankOn), [1, undefined]);
});

test("others are told only of a score that is beaten", () => {
  const against = (settled) => [30, 22].map((score) => verdictForOthers(game(score, { to_beat: { score: 22 }, to_beat_final: settled }))?.key);
  assert.deepEqual([against(true), against(false)], [["badge.beaten", undefined], ["badge.ahead", undefined]]);
});

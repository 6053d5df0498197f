import assert from "node:assert/strict";
import { test } from "node:test";
import { describeTarget } from "../../static/js/play/target.js";

const at = (score, final, own = {}) =>
  describeTarget({ to_beat: { score: 6 }, to_beat_final: final }, { score, over: false, ...own });

test("a score is beaten only by a higher one, and only once it is final", () => {
  assert.deepEqual(at(6, true), { key: "badge.toBeat", score: 6, won: false });
  assert.deepEqual(at(7, true), { key: "badge.beaten", score: 6, won: true });
  assert.deepEqual(at(6, false), { key: "badge.toBeatSoFar", score: 6, won: false });
  assert.deepEqual(at(7, false), { key: "badge.ahead", score: 6, won: false });
});

test("a finished game leaves the verdict to its card", () => assert.equal(at(7, false, { over: true }), null));

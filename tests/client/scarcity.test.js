import assert from "node:assert/strict";
import { test } from "node:test";
import { scarceSwaps } from "../../static/js/play/scarcity.js";

const withSwaps = (count, more) => ({ swaps: Array(count).fill([0, 1]), over: false, ...more });

test("three swaps or fewer are counted, down to none with a rescue", () => {
  assert.deepEqual([4, 3, 2, 1, 0].map((count) => scarceSwaps(withSwaps(count), false)), [null, 3, 2, 1, 0]);
});

test("there is no warning where running out is no danger, or may be none", () => {
  assert.equal(scarceSwaps(withSwaps(1), true), null);
  assert.equal(scarceSwaps(withSwaps(1), null), null);
  assert.equal(scarceSwaps(withSwaps(1, { task: { goal: "clear" } }), false), null);
  assert.equal(scarceSwaps(withSwaps(0, { over: true }), false), null);
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { contact, stateAfter } from "../../static/js/board/cells.js";

const board = (...top) => [...top, ...Array(8 - top.length).fill("99999999")];

test("cells touch by a side or a corner, but not across the board's edge", () => {
  const pairs = [[9, 10], [9, 1], [9, 0], [9, 9], [7, 8], [9, 11], [-1, 0]];
  assert.deepEqual(pairs.map(([a, b]) => contact(a, b)), ["side", "side", "corner", null, null, null, null]);
});

test("a diff swaps, clears, lets tiles fall and refills", () => {
  const events = [
    { type: "place", bonus: "key", at: 7 },
    { type: "swap", a: 2, b: 10 },
    { type: "clear", combos: [{ cells: [8, 9, 10] }], refill: [[0, 6], [1, 7], [2, 8]] },
  ];
  const after = stateAfter({ board: board("12045555", "00345555") }, { events, status: { score: 2 } });
  assert.deepEqual(after, { score: 2, board: board("6784555*", "12345555") });
});

test("with no refill, the cells that tiles fell from are empty", () => {
  const events = [{ type: "clear", combos: [{ cells: [8, 9, 10] }], refill: [] }];
  const after = stateAfter({ board: board("1.......", "00045555") }, { events, status: {} });
  assert.deepEqual(after.board, board("........", "1..45555"));
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { readDrag } from "../../static/js/play/drag.js";

/** What a drag of this length means, so many degrees below the level, for a player who holds a warp. */
function meaning(degrees, length, moment = {}) {
  const angle = (degrees * Math.PI) / 180;
  return readDrag(Math.cos(angle) * length, Math.sin(angle) * length, { released: true, diagonals: true, ...moment });
}

test("a drag up to 32° off a side means that side, whichever way it goes", () => {
  for (const [side, step] of [[0, [1, 0]], [90, [0, 1]], [180, [-1, 0]], [270, [0, -1]]]) {
    for (let off = -32; off <= 32; off++) assert.deepEqual(meaning(side + off, 1), step);
  }
});

test("only a clear and long slant is a diagonal", () => {
  assert.deepEqual(meaning(45, 1), [1, 1]);
  assert.deepEqual(meaning(140, 1), [-1, 1]);
  assert.equal(meaning(35, 1.5), "unclear");
  assert.equal(meaning(45, 0.5), "unclear");
  assert.equal(meaning(45, 1, { released: false }), "unclear");
});

test("with no diagonal to mistake it for, a slant between the two means the side", () => {
  assert.deepEqual(meaning(35, 1, { diagonals: false }), [1, 0]);
});

test("a short flick counts once the finger has left, and a wobble never does", () => {
  assert.equal(meaning(0, 0.3, { released: false }), "short");
  assert.deepEqual(meaning(0, 0.3), [1, 0]);
  assert.equal(meaning(0, 0.2), "short");
});

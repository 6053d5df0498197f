import assert from "node:assert/strict";
import { test } from "node:test";
import { firstUnseen } from "../../static/js/duel/facts.js";

/** Seat 0 played from 0 to 3, seat 1 from 3 to 7, and now it is seat 0's turn again. */
const after = (seat, seq) => ({ seat, seq, duel: { last_turn: { seat: 1, from: 3, to: 7 } }, state: { turn: { seat: 0 } } });

for (const [name, details, seen, from] of [
  ["the rival's last turn, on a device that saw nothing", after(0, 7), 0, 3],
  ["the rest of a turn that was seen in part", after(0, 7), 5, 5],
  ["nothing that was seen", after(0, 7), 7, null],
  ["nothing once one has moved since", after(0, 8), 0, null],
  ["nothing of one's own turn", after(1, 7), 0, null],
  ["the rival's turn so far", after(1, 9), 0, 7],
  ["the first turn so far", { ...after(1, 2), duel: { last_turn: null } }, 0, 0],
  ["nothing for a spectator", after(null, 7), 0, null],
]) {
  test(`a recap shows ${name}`, () => assert.equal(firstUnseen(details, seen), from));
}

import assert from "node:assert/strict";
import { test } from "node:test";
import { BONUS_RULES } from "../../static/js/core/numbers.js";
import { Advice } from "../../static/js/play/advice.js";

const EMPTY = { free: null, key: false, warp: false };
const CALM = { rescue: null, diagonals: 0 };

function said(advice, pocket, status = CALM) {
  advice.forgetOutdated({ ...EMPTY, ...pocket });
  return advice.current(status, false)?.key;
}

test("a lesson on a bonus goes when the bonus does, even if it is still waiting its turn", () => {
  const advice = new Advice();
  advice.firstSwap({});
  for (const bonus of ["free", "key", "warp"]) advice.introduce(bonus);
  advice.keepOnlyBonuses();
  assert.equal(said(advice, { free: 0, key: true, warp: true }), "tip.first.free");
  assert.equal(said(advice, { warp: true }), "tip.first.warp");
  assert.equal(said(advice, {}, { ...CALM, diagonals: 3 }), "tip.diagonals");
  assert.equal(said(advice, { key: true }), undefined);
});

test("how to earn a bonus is not told to someone who has just earned it", () => {
  const advice = new Advice();
  advice.explain(BONUS_RULES.find(({ bonus }) => bonus === "key"));
  assert.equal(said(advice, {}), "tip.earn.key");
  assert.equal(said(advice, { key: true }), undefined);
});

test("the bonus in hand comes before a rescue, and a rescue before a lesson", () => {
  const advice = new Advice();
  const stuck = { ...CALM, rescue: [{ type: "place", bonus: "key", at: 0 }] };
  advice.introduce("key");
  assert.equal(said(advice, { key: true }, stuck), "tip.rescue.key");
  advice.selected = "key";
  assert.equal(said(advice, { key: true }, stuck), "tip.place.key");
});

test("where a dead board is dealt again, a bonus is the way on, and saves nobody", () => {
  const stuck = { ...CALM, rescue: [{ type: "warp" }] };
  assert.equal(new Advice().current(stuck, false, { relaxed: false }).key, "tip.rescue.warp");
  assert.equal(new Advice().current(stuck, false, { relaxed: true }).key, "tip.goOn.warp");
});

import assert from "node:assert/strict";
import { test } from "node:test";
import { MOST_RACERS } from "../../static/js/core/numbers.js";
import { phraser } from "../../static/js/core/phrases.js";

test("a count picks the language's plural form", () => {
  const t = phraser("ru", { points: { one: "{count} очко", few: "{count} очка", many: "{count} очков" } });
  assert.deepEqual([1, 3, 11, 21].map((count) => t("points", { count })), ["1 очко", "3 очка", "11 очков", "21 очко"]);
});

test("placeholders take values and shared numbers, and a value is never read as a placeholder", () => {
  const t = phraser("en", { line: "{name}: {score}, up to {MOST_RACERS}" });
  assert.equal(t("line", { name: "{score}$&", score: 1200 }), `{score}$&: 1,200, up to ${MOST_RACERS}`);
});

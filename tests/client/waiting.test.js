import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { callsOn, pageOf, phraseOf } from "../../static/js/waiting/words.js";

const game = { mode: "sprint", score: 22 };
const by = { name: "Bob", game: "bobs" };
const week = { kind: "week", id: "family", name: "Family", winners: ["Ann"], you: false, settled: true };
const race = { kind: "race", id: "night", phase: "lobby", round: 1, name: "Bob" };

test("a page points out what is pressing or unseen, but not itself", () => {
  const items = [race, week, { kind: "beaten", id: "own", game, by }, { kind: "tomb" }, { kind: "unfinished", id: "old", game }];
  assert.deepEqual(callsOn(items, "scores").map(pageOf), ["r/night", "c/family", "g/bobs"]);
  assert.deepEqual(callsOn(items, "r/night").map(pageOf), ["c/family", "g/bobs"]);
});

test("each kind of item has words of its own, with every value that they name", () => {
  const strings = JSON.parse(fs.readFileSync(new URL("../../static/locales/en/waiting.json", import.meta.url), "utf8"));
  const weeks = [{}, { you: true }, { winners: ["Ann", "Bob"] }].flatMap((who) => [true, false].map((settled) => ({ ...week, ...who, settled })));
  const phrases = [
    ...[race, { ...race, round: 2 }, { ...race, phase: "running" }, ...weeks],
    ...["turn", "call_out", "rematch"].map((kind) => ({ kind, rival: "Bob" })),
    ...["beaten", "unfinished"].map((kind) => ({ kind, game, by })),
  ].map(phraseOf);
  assert.equal(new Set(phrases.map(([key]) => key)).size, phrases.length);
  for (const [key, values] of phrases) {
    for (const [, name] of strings[key].matchAll(/\{(\w+)\}/g)) assert.ok(values[name], `${key}: ${name}`);
  }
});

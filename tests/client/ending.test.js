// The whole grid: every mode, every way that it can end, each reader, on each screen.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { inWords, neverBegan, tellEnding } from "../../static/js/core/ending.js";
import { phraser } from "../../static/js/core/phrases.js";

const STATIC = new URL("../../static/", import.meta.url);
const read = (path) => fs.readFileSync(new URL(path, STATIC), "utf8");
const LANGUAGES = fs.readdirSync(new URL("locales", STATIC));

/** Unlike the page's, it has no English to fall back on, and fails on a missing string. */
function speaker(language) {
  const files = fs.readdirSync(new URL(`locales/${language}`, STATIC)).filter((file) => file.endsWith(".json"));
  const strings = Object.assign({}, ...files.map((file) => JSON.parse(read(`locales/${language}/${file}`))));
  const t = phraser(language, strings);
  return (key, values) => (key in strings ? t(key, values) : assert.fail(`${language} has no ${key}`));
}
const english = speaker("en");

/** What each screen says to a reader. `row` is the same game as their history and their notices have it. */
function screens(t, details, row, viewer = details.seat) {
  const { title, reason, story } = tellEnding(details, viewer);
  return {
    card: inWords(t, [title, reason].filter(Boolean)),
    replay: inWords(t, story),
    paste: inWords(t, tellEnding(details, null).remark),
    ...(row && { history: inWords(t, tellEnding(row).remark), notice: inWords(t, tellEnding(row).news) }),
  };
}

const DEAD_BOARD = ["no_moves", "by_player"];
const SOLO_MODES = {
  classic: DEAD_BOARD,
  relaxed: ["by_player"],
  practice: [...DEAD_BOARD, "out_of_moves"],
  challenge: [...DEAD_BOARD, "out_of_moves", "time"],
  sprint: ["by_player", "time"],
  race: ["by_player", "time"],
  daily: [...DEAD_BOARD, "out_of_moves", "day_closed", "merged"],
  archive: ["by_player", "out_of_moves"],
  puzzle: ["solved", "failed", "by_player"],
};
/** To its player, to anyone else, and whether a score needs it said too. */
const SOLO_WORDS = {
  no_moves: ["No move can make a combination."],
  out_of_moves: ["All the moves are made."],
  time: ["Time is up."],
  solved: ["Solved."],
  failed: ["Not solved."],
  by_player: ["You ended this game.", "This game was ended early.", true],
  day_closed: ["The day closed before this game was finished.", undefined, true],
  merged: ["Set aside: another game of that day counts.", undefined, true],
};

function solo(mode, why, seat) {
  const shared = { mode, seat, ending: { why, at: 1, winner: null, by: null } };
  return [{ ...shared, players: [{ name: "Ann" }], state: { score: 1200 } }, seat === 0 && { ...shared, score: 1200 }];
}

for (const [mode, endings] of Object.entries(SOLO_MODES)) {
  test(`every screen says how a ${mode} game ended`, () => {
    for (const why of endings) {
      const [own, theirs = own, remarkable] = SOLO_WORDS[why];
      const paste = remarkable ? theirs : "";
      const toPlayer = { card: `Game over. ${own}`, replay: own, paste, history: remarkable ? own : "", notice: `${own} You scored 1,200.` };
      assert.deepEqual(screens(english, ...solo(mode, why, 0)), toPlayer);
      assert.deepEqual(screens(english, ...solo(mode, why, null)), { card: `Game over. ${theirs}`, replay: theirs, paste });
    }
  });
}

/** Ann made the duel and sits second. She called out Bob, who has no seat, and no row, until he accepts. */
const [BOB, ANN] = [0, 1];
const NAMES = ["Bob", "Ann"];

function duel({ why, winner = null, by = null, strength = null, gone = false }, viewer) {
  const ending = { why, at: 1, winner, by };
  const seated = [!neverBegan(ending) && !gone, true];
  const seat = seated[viewer] ? viewer : null;
  const players = NAMES.map((name, each) => (seated[each] ? { name } : null));
  const details = { seat, ending, players, duel: { maker: ANN, strength, invited: gone ? null : { name: "Bob" } } };
  return [details, seat !== null && { seat, ending, duel: { rival: gone ? null : NAMES[1 - seat], strength } }, viewer];
}

const same = (words) => [words, words, words];
/** The facts; then the story for Ann, for Bob and for a spectator. */
const DUELS = [
  [{ why: "out_of_moves", winner: ANN }, "You win!", "Ann wins", "Ann wins"],
  [{ why: "out_of_moves", winner: BOB }, "Bob wins", "You win!", "Bob wins"],
  [{ why: "out_of_moves" }, ...same("A draw")],
  [{ why: "resigned", winner: ANN, by: BOB }, "You win! Bob resigned.", "Ann wins. You resigned.", "Ann wins. Bob resigned."],
  [{ why: "resigned", winner: BOB, by: ANN }, "Bob wins. You resigned.", "You win! Ann resigned.", "Bob wins. Ann resigned."],
  [
    { why: "claimed", winner: ANN, by: BOB },
    "You win! Bob did not finish the turn in seven days.",
    "Ann wins. You did not finish your turn in seven days.",
    "Ann wins. Bob did not finish the turn in seven days.",
  ],
  [
    { why: "overdue", by: BOB },
    "The duel is off. Bob did not finish the turn in seven days.",
    "The duel is off. You did not finish your turn in seven days.",
    "The duel is off. Bob did not finish the turn in seven days.",
  ],
  [{ why: "merged" }, ...same("The duel is off. Both seats turned out to be one player's.")],
  [{ why: "left" }, ...same("The duel is off. One of the two deleted their data.")],
  [{ why: "withdrawn", by: ANN }, "You withdrew the invitation.", "Ann withdrew the invitation.", "Ann withdrew the invitation."],
  [{ why: "declined", by: BOB }, "Bob declined the duel.", "You declined the duel.", "Bob declined the duel."],
  [{ why: "lapsed" }, ...same("Nobody accepted the invitation within seven days.")],
  [{ why: "barred" }, ...same("The invitation ended: one of the two was removed from the circle.")],
  [{ why: "cancelled" }, ...same("The invitation was withdrawn or declined.")],
];

for (const [facts, toAnn, toBob, toOthers] of DUELS) {
  test(`every screen says the same of a duel: ${JSON.stringify(facts)}`, () => {
    for (const [viewer, story] of [[ANN, toAnn], [BOB, toBob], [null, toOthers]]) {
      const { card, replay, paste, history = story, notice } = screens(english, ...duel(facts, viewer));
      const heading = neverBegan(facts) ? "The duel is off. " : "";
      assert.deepEqual({ card, replay, history, paste }, { card: heading + story, replay: story, history: story, paste: toOthers });
      if (notice === undefined) continue;
      const rival = NAMES[1 - viewer];
      assert.equal(notice.replace(/\.$/, ""), (story.includes(rival) ? story : `Duel with ${rival}. ${story}`).replace(/\.$/, ""));
    }
  });
}

test("a bot is named by its strength in the reader's language, and a deleted player by no name", () => {
  const lost = { why: "out_of_moves", winner: BOB };
  const told = (t, more) => new Set(Object.values(screens(t, ...duel({ ...lost, ...more }, ANN))));
  assert.deepEqual(told(english, { strength: "hard" }), new Set(["Hard bot wins"]));
  const german = speaker("de");
  assert.deepEqual(told(german, { strength: "hard" }), new Set([`${german("bots.hard")} gewinnt`]));
  assert.deepEqual(told(english, { gone: true }), new Set(["Former player wins"]));
});

test("the grid holds every reason that the server can give", () => {
  const [, listed] = read("js/core/protocol.d.ts").match(/GameEnding: \{[^]*?why: (.*);/);
  const tried = [...Object.values(SOLO_MODES).flat(), ...DUELS.map(([{ why }]) => why)];
  assert.deepEqual(new Set(tried), new Set(listed.match(/\w+/g)));
});

test("every language has whole words for the grid, and tells apart what English does", () => {
  const games = [
    ...Object.entries(SOLO_MODES).flatMap(([mode, endings]) => endings.flatMap((why) => [0, null].map((seat) => solo(mode, why, seat)))),
    ...DUELS.flatMap(([facts]) => [ANN, BOB, null].map((viewer) => duel(facts, viewer))),
  ];
  const texts = (t) => new Set(games.flatMap((game) => Object.values(screens(t, ...game))));
  for (const language of LANGUAGES) {
    const all = texts(speaker(language));
    assert.equal(all.size, texts(english).size, language);
    for (const text of all) assert.doesNotMatch(text, /undefined|[{}]/);
  }
});

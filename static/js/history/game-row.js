// One game as a row in the player's history.
import { h } from "preact";
import { dayOf } from "../core/days.js";
import { nameInDuel, neverBegan, tellEnding } from "../core/ending.js";
import { formatNumber, t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { seal } from "../puzzle/result.js";
import { ICONS } from "../ui/icons.js";
import { Icon, Tile } from "../ui/parts.js";
import { plainly, sentences } from "../ui/sentences.js";
import { shortDate } from "./dates.js";
import { nameOf, tileOf } from "./game-name.js";

/** @param {OwnGame} game */
function duelName(game) {
  const name = nameInDuel(game, 1 - game.seat);
  return name ? plainly([["ending.duelWith", { name }]]) : t("mode.duel");
}

/** @param {OwnDuel} duel one that goes on */
const waitsFor = ({ phase, your_turn: yourTurn }) => t(`duel.row.${phase === "invited" ? phase : yourTurn ? "yourTurn" : "theirTurn"}`);

/** @type {(score: number, duel: OwnDuel) => string} */
const duelScore = (score, duel) => `${formatNumber(score)} : ${formatNumber(duel.rival_score)}`;

/** @param {OwnGame} game */
function notesOn(game) {
  const { date, level, puzzle, duel, ending, to_beat: target, played_at: playedAt } = game;
  const remark = ending ? tellEnding(game).remark : [];
  return [
    shortDate(date && !target ? dayOf(date).getTime() / 1000 : (ending?.at ?? playedAt)),
    !duel && !puzzle && t("level", { level }),
    !ending && (duel ? waitsFor(duel) : t("history.unfinished")),
    remark.length > 0 && sentences(remark),
  ].filter(Boolean).map((note, index) => [index > 0 && " · ", note]);
}

/** @type {(key: string, other: ToBeat, kind: string) => import("../ui/mount.js").View} */
function challengeLine(key, { name, score, game }, kind) {
  // The score is set apart, since a name may end in digits.
  const words = [t(key, { name: name ?? t("history.someone") }), " ", h("b", {}, formatNumber(score))];
  return game ? h("a", { class: kind, href: siteUrl(`g/${game}`) }, ...words) : h("p", { class: kind }, ...words);
}

/** @param {OwnGame} game A puzzle is solved or not, and its score means nothing. */
function outcome({ score, puzzle, duel, over }) {
  const label = puzzle ? over && t(puzzle.solved ? "puzzle.solved" : "puzzle.result.failed") : t("score");
  const figure = puzzle ? seal(over ? (puzzle.solved ? "solved" : "failed") : undefined) : duel ? duelScore(score, duel) : formatNumber(score);
  return h("b", { class: "tally" }, h("span", { class: "visually-hidden" }, label, " "), figure);
}

/** @param {OwnGame} game */
export function gameRow(game) {
  const { id, score, puzzle, to_beat: target, beaten_by: beatenBy } = game;
  const name = game.duel ? duelName(game) : nameOf(game);
  return h(
    "li",
    { key: id, class: `past-game ${beatenBy?.new ? "is-news" : ""}` },
    h(
      "a",
      { class: "row", href: siteUrl(`g/${id}`) },
      h(Tile, { kind: tileOf(game.mode), size: 32 }),
      h("span", { class: "who" }, h("b", { class: game.duel ? "name" : undefined }, name), h("small", { class: "muted" }, notesOn(game))),
      !neverBegan(game.ending) && outcome(game),
    ),
    h(
      "a",
      { class: "to-replay", href: siteUrl(`g/${id}/replay`), title: t("replay.title"), "aria-label": t("history.replay", { name: puzzle ? name : `${name}, ${formatNumber(score)}` }) },
      h(Icon, { path: ICONS.play }),
    ),
    target && challengeLine(score > target.score ? "history.beat" : "history.against", target, "challenge-line"),
    beatenBy && challengeLine("history.beatenBy", beatenBy, "challenge-line is-beaten"),
  );
}

// The game in words, for screen readers.
import { chamberName } from "../art/chambers.js";
import { columnOf, rowOf } from "../board/cells.js";
import { tileName } from "../board/grid.js";
import { t } from "../core/i18n.js";
import { announce } from "../ui/toast.js";
import { lastWords } from "../hud/hud.js";
import { isUnsealed, movesLeft } from "../hud/progress.js";

/** @type {(intent: Intent, board: string[]) => string} */
export function describeIntent(intent, board) {
  const place = (/** @type {number} */ cell) =>
    t("say.cell", { tile: tileName(board.join("")[cell]), row: rowOf(cell) + 1, column: columnOf(cell) + 1 });
  if (intent.type === "swap") return t("say.swap", { a: place(intent.a), b: place(intent.b) });
  if (intent.type === "place") return t(`say.place.${intent.bonus}`, { at: place(intent.at) });
  return t("say.warp");
}

/** @type {(diff: Diff, before?: State) => string[]} */
export function describeMove({ events, status }, before) {
  const waves = events.flatMap((event) => (event.type === "clear" ? [event.combos] : []));
  const sentences = [];
  if (waves.length) {
    const tiles = waves.reduce((sum, combos) => sum + new Set(combos.flatMap(({ cells }) => cells)).size, 0);
    const points = waves.flat().reduce((sum, combo) => sum + combo.points, 0);
    sentences.push(t("say.cleared", { count: tiles }));
    if (!status.task) sentences.push(t("say.points", { count: points, score: status.score }));
  } else if (events[0].type === "place") sentences.push(t("say.placed"));
  for (const event of events) {
    if (event.type === "award") sentences.push(t("say.award", { bonus: t(`bonus.${event.bonus}`) }));
    if (event.type === "level") sentences.push(t("say.level", { level: event.level, room: chamberName(event.level) }));
    if (event.type === "deal") sentences.push(t("say.deal"));
  }
  if (before && isUnsealed(status) && !isUnsealed(before)) sentences.push(`${t("seal.broken")}.`);
  if (status.diagonals) sentences.push(t("tip.diagonals", { count: status.diagonals }));
  if (status.task) sentences.push(status.over ? `${t(lastWords(status))}.` : t("say.actions", { count: status.task.actions }));
  else if (status.over) sentences.push(t("say.over"));
  else if (movesLeft(status)) sentences.push(t("say.moves", { count: Number(movesLeft(status)) }));
  return sentences;
}

/**
 * Tells each move's result, with any warning and any new advice.
 * @param {import("./live-game.js").LiveGame} game
 * @param {{words: string}} advice
 * @param {() => string} warning
 * @param {(diff: Diff, before: State) => string[]} describe
 */
export function narrate(game, advice, warning, describe = describeMove) {
  /** @type {string[]} */
  let untold = [];
  let lastAdvice = "";
  let before = game.state;
  game.on("state", (state, diff) => {
    // Of one's own quick moves only the last is worth hearing, but none of a rival's may go untold.
    if (diff) untold = [...("turn" in state ? untold : []), ...describe(diff, before ?? state)];
    before = state;
  });
  game.on("idle", () => {
    const [text, danger] = [advice.words, warning()];
    if (danger) untold.push(danger);
    if (text && text !== lastAdvice && !untold.includes(text)) untold.push(text);
    if (untold.length) announce(untold.join(" "));
    [untold, lastAdvice] = [[], text];
  });
}

// Everyone's score and small board, live.
import { h } from "preact";
import { sprite } from "../art/sprites.js";
import { columnOf, rowOf } from "../board/cells.js";
import { formatNumber, t } from "../core/i18n.js";
import { SIDE } from "../core/numbers.js";
import { medal, tag } from "../scores/ranking.js";
import { Canvas } from "../ui/parts.js";
import { byScore, placeOf } from "./state.js";

const TILE_PIXELS = 20;

/** @param {string} kinds */
function smallBoard(kinds) {
  /** @param {HTMLCanvasElement} canvas */
  function paint(canvas) {
    const pen = canvas.getContext("2d");
    [...kinds].forEach((kind, cell) => pen?.drawImage(sprite(kind, TILE_PIXELS), columnOf(cell) * TILE_PIXELS, rowOf(cell) * TILE_PIXELS));
  }
  const size = SIDE * TILE_PIXELS;
  return h(Canvas, { paint, inputs: [kinds], class: "rival-board", width: size, height: size, "aria-hidden": "true" });
}

/**
 * @param {RaceState} state
 * @param {string | undefined} followed the id of the racer whose game is on show
 * @param {((racer: Racer) => void) | null} follow for an onlooker, who may pick whom to follow
 */
export function rivalList({ race, yours }, followed, follow) {
  /** @param {Racer} racer */
  function row(racer) {
    const { id, name, score, board, bot } = racer;
    const own = yours.includes(id);
    const details = h("span", { class: "details" }, medal(placeOf(racer)), h("b", { class: "tally" }, formatNumber(score)), own ? tag("you") : bot && tag("bot"));
    const content = [smallBoard(board?.join("") ?? ""), h("span", { class: "who" }, h("bdi", { class: "name" }, name), details)];
    const card = follow
      ? h("button", { class: "rival", onClick: () => follow(racer), "aria-pressed": id === followed }, content)
      : h("div", { class: "rival" }, content);
    return h("li", { key: id, class: own ? "is-you" : "" }, card);
  }
  return h("ol", { class: "rivals", tabindex: 0, "aria-label": t("race.live") }, byScore(race).map(row));
}

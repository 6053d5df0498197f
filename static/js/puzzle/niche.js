// A puzzle as a small link: its tiles in a niche, with the seal of the player's result.
import { h } from "preact";
import { sprite } from "../art/sprites.js";
import { EMPTY } from "../board/cells.js";
import { goalOf } from "../hud/door.js";
import { t } from "../core/i18n.js";
import { SIDE } from "../core/numbers.js";
import { siteUrl } from "../core/site.js";
import { Canvas } from "../ui/parts.js";
import { progressText, seal } from "./result.js";

const TILE_PIXELS = 40;
/** Even a small heap is drawn on this many cells, so that tiles are much the same size in every niche. */
const FEWEST_CELLS = 5;

/** @param {string[]} board */
function miniature(board) {
  const tiles = [...board.join("")]
    .map((kind, cell) => ({ kind, x: cell % SIDE, up: SIDE - Math.floor(cell / SIDE) }))
    .filter(({ kind }) => kind !== EMPTY);
  const columns = tiles.map(({ x }) => x);
  const left = Math.min(...columns);
  const width = Math.max(...columns) + 1 - left;
  const cells = Math.max(FEWEST_CELLS, width, tiles[0].up);
  const paint = (/** @type {HTMLCanvasElement} */ canvas) => {
    for (const { kind, x, up } of tiles) {
      const across = x - left + (cells - width) / 2;
      canvas.getContext("2d")?.drawImage(sprite(kind, TILE_PIXELS), across * TILE_PIXELS, (cells - up) * TILE_PIXELS);
    }
  };
  return h(Canvas, { paint, inputs: board, width: cells * TILE_PIXELS, height: cells * TILE_PIXELS, "aria-hidden": "true" });
}

/** @type {(id: string, day?: string | null) => string} */
export const puzzlePath = (id, day) => `p/${id}${day ? `?day=${day}` : ""}`;

/**
 * @param {PuzzleView} puzzle
 * @param {{caption: string, name: string, day?: string, isNext?: boolean}} options `name` is for a screen reader
 */
export function niche(puzzle, { caption, name, day, isNext = false }) {
  const { id, start, result, actions } = puzzle;
  const label = [name, goalOf(puzzle), t("puzzle.actions", { count: actions }), progressText(puzzle)].join(". ");
  return h(
    "li",
    { key: id },
    h(
      "a",
      { class: "puzzle-niche", href: siteUrl(puzzlePath(id, day)), "aria-label": label, "aria-current": isNext ? "step" : undefined },
      miniature(start.board),
      h("b", {}, caption),
      result && seal(result.outcome),
    ),
  );
}

// Mouse, touch and pen on the board: drag a tile, or tap two.
import { cellAt, columnOf, rowOf } from "../board/cells.js";
import { slide } from "../board/motions.js";
import { SIDE } from "../core/numbers.js";

// Distances are in cells.
const FLICK = 0.25;
const PULL = 0.45;
const DIAGONAL_PULL = 0.65;
/** A drag is diagonal when its lesser part is more than this share of its greater. */
const DIAGONAL_SLOPE = 0.58;
/** Stricter where no diagonal swap is possible, since a slanting drag then most likely means a side. */
const HOPELESS_SLOPE = 0.8;

/** @type {(board: Element, event: MouseEvent) => number[]} Where a pointer is, in cells from the top left. */
export function locate(board, { clientX, clientY }) {
  const { left, top, width, height } = board.getBoundingClientRect();
  return [((clientX - left) / width) * SIDE, ((clientY - top) / height) * SIDE];
}

/**
 * @param {import("./live-game.js").LiveGame} game
 * @param {import("../board/view.js").BoardView} view
 * @param {import("./hand.js").Hand} hand
 */
export function listenToPointer(game, view, hand) {
  const { stage } = view;
  const board = view.grid.element;
  /** @type {{id: number, x: number, y: number, cell: number, seen: (Tile | undefined)[], pulled: boolean} | null} */
  let press = null;
  let pressed = false;

  /** @type {(dx: number, dy: number, scale: number) => void} */
  function pull(dx, dy, scale) {
    const tile = press?.seen[press.cell];
    const cell = view.cellOf(tile);
    if (!press || !tile || cell < 0) return;
    stage.clock.finishIdle();
    press.pulled = scale > 1;
    stage.lifted = Object.assign(tile, { x: columnOf(cell) + dx, y: rowOf(cell) + dy, scale });
    stage.clock.redraw();
  }

  /** @type {(event: PointerEvent, released: boolean) => void} */
  function track(event, released) {
    if (press?.id !== event.pointerId) return;
    const { cell, seen, pulled } = press;
    const [x, y] = locate(board, event);
    const [dx, dy] = [x - press.x, y - press.y];
    const [lesser, greater] = [Math.abs(dx), Math.abs(dy)].sort((one, other) => one - other);
    const warped = game.state?.diagonals || game.state?.pocket.warp;
    const slope = warped ? DIAGONAL_SLOPE : HOPELESS_SLOPE;
    const step = (/** @type {number} */ part) => (Math.abs(part) > greater * slope ? Math.sign(part) : 0);
    const needed = released ? FLICK : lesser > greater * DIAGONAL_SLOPE ? DIAGONAL_PULL : PULL;
    const target = greater >= needed ? cellAt(columnOf(cell) + step(dx), rowOf(cell) + step(dy)) : -1;
    if (!released && hand.bonus) return;
    if (!released && target < 0) {
      const slack = Math.min(1, DIAGONAL_PULL / greater);
      if (!game.busy) pull(dx * slack, dy * slack, 1.12);
      return;
    }
    press = null;
    if (target >= 0 && !hand.bonus) return hand.swap(cell, target, seen);
    if (pulled) slide(stage, true);
    if (greater < FLICK || cellAt(Math.floor(x), Math.floor(y)) === cell) hand.choose(cell, seen);
  }

  function letGo() {
    if (press?.pulled) pull(0, 0, 1);
  }

  board.addEventListener("pointerdown", (event) => {
    const [x, y] = locate(board, event);
    const cell = cellAt(Math.floor(x), Math.floor(y));
    if (event.button !== 0 || !event.isPrimary || !game.playable || cell < 0) return;
    letGo();
    pressed = true;
    press = { id: event.pointerId, x, y, cell, seen: view.seen(), pulled: false };
    if (event.isTrusted) board.setPointerCapture(event.pointerId);
    track(event, false);
  });
  board.addEventListener("pointermove", (event) => track(event, false));
  board.addEventListener("pointerup", (event) => track(event, true));
  board.addEventListener("pointercancel", () => {
    letGo();
    press = null;
  });
  // A screen reader or voice control clicks with no pointer at all.
  board.addEventListener("click", ({ target, detail }) => {
    const cell = view.grid.cells.findIndex((element) => element === target);
    if (cell >= 0 && (!pressed || detail === 0)) hand.choose(cell);
    pressed = false;
  });
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  game.on("busy", letGo);
}

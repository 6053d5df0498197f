// Mouse, touch and pen on the board: drag a tile, or tap two.
import { cellAt, columnOf, rowOf } from "../board/cells.js";
import { slide } from "../board/motions.js";
import { SIDE } from "../core/numbers.js";
import { DIAGONAL_PULL, readDrag } from "./drag.js";

/**
 * @typedef {object} Press
 * @property {number} x
 * @property {number} y
 * @property {number} cell
 * @property {(Tile | undefined)[]} seen
 * @property {Bonus | null} bonus what the selection held when it began
 */

/** @type {(board: Element, event: MouseEvent) => number[]} Where a pointer is, in cells from the top left. */
export function boardPoint(board, { clientX, clientY }) {
  const { left, top, width, height } = board.getBoundingClientRect();
  return [((clientX - left) / width) * SIDE, ((clientY - top) / height) * SIDE];
}

/**
 * @param {import("./live-game.js").LiveGame} game
 * @param {import("../board/view.js").BoardView} view
 * @param {import("./selection.js").Selection} selection
 */
export function listenToPointer(game, view, selection) {
  const { stage } = view;
  const board = view.grid.element;
  /** @type {Map<number, Press>} By pointer. Any finger may play, since another may only be resting. */
  const presses = new Map();
  /** @type {Press | null} The latest, whose tile follows it. */
  let pulling = null;
  let pressed = false;

  /** @type {(press: Press, dx: number, dy: number, scale: number) => void} */
  function pull(press, dx, dy, scale) {
    const tile = press.seen[press.cell];
    const cell = view.cellOf(tile);
    if (!tile || cell < 0) return;
    stage.clock.finishIdle();
    pulling = scale > 1 ? press : null;
    stage.lifted = Object.assign(tile, { x: columnOf(cell) + dx, y: rowOf(cell) + dy, scale });
    stage.clock.redraw();
  }

  /** @param {Press | null} [keep] */
  function letGo(keep) {
    if (pulling && pulling !== keep) pull(pulling, 0, 0, 1);
  }

  /** @type {(event: PointerEvent, released: boolean) => void} */
  function track(event, released) {
    const press = presses.get(event.pointerId);
    if (!press || (!released && selection.bonus)) return;
    const { cell, seen } = press;
    const [x, y] = boardPoint(board, event);
    const [dx, dy] = [x - press.x, y - press.y];
    const drag = readDrag(dx, dy, { released, diagonals: Boolean(game.state?.diagonals || game.state?.pocket.warp) });
    const target = typeof drag === "string" ? -1 : cellAt(columnOf(cell) + drag[0], rowOf(cell) + drag[1]);
    if (!released && target < 0) {
      const slack = Math.min(1, DIAGONAL_PULL / Math.max(Math.abs(dx), Math.abs(dy)));
      if (!game.busy && press === [...presses.values()].at(-1)) pull(press, dx * slack, dy * slack, 1.12);
      return;
    }
    // A finger that was down before this one is resting, and its leaving is no tap.
    for (const [id, other] of presses) {
      presses.delete(id);
      if (other === press) break;
    }
    if (target >= 0 && !selection.bonus) {
      letGo(press);
      pulling = null;
      return selection.swap(cell, target, seen);
    }
    if (pulling === press) {
      pulling = null;
      slide(stage, true);
    }
    const stayed = cellAt(Math.floor(x), Math.floor(y)) === cell;
    const tapped = drag === "short" || (stayed && (drag !== "unclear" || selection.bonus));
    if (tapped && selection.bonus === press.bonus && !presses.size) selection.choose(cell, seen);
  }

  board.addEventListener("pointerdown", (event) => {
    const [x, y] = boardPoint(board, event);
    const cell = cellAt(Math.floor(x), Math.floor(y));
    if (event.button !== 0 || !game.playable || cell < 0) return;
    letGo();
    view.grid.stopNudging();
    pressed = true;
    presses.set(event.pointerId, { x, y, cell, seen: view.seen(), bonus: selection.bonus });
    if (event.isTrusted) board.setPointerCapture(event.pointerId);
    track(event, false);
  });
  board.addEventListener("pointermove", (event) => track(event, false));
  board.addEventListener("pointerup", (event) => track(event, true));
  board.addEventListener("pointercancel", ({ pointerId }) => {
    letGo();
    presses.delete(pointerId);
  });
  // A screen reader or voice control clicks with no pointer at all.
  board.addEventListener("click", ({ target, detail }) => {
    const cell = view.grid.cells.findIndex((element) => element === target);
    if (cell >= 0 && (!pressed || detail === 0)) selection.choose(cell);
    pressed = false;
  });
  board.addEventListener("contextmenu", (event) => event.preventDefault());
  game.on("busy", () => letGo());
}

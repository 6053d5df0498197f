// The whole game by keyboard. Directions go by a key's place, and shortcuts by its letter, so any layout works.
import { cellAt, columnOf, EMPTY, rowOf } from "../board/cells.js";
import { SIDE } from "../core/numbers.js";

/** @type {Record<string, number[]>} Steps across and down. */
const DIRECTIONS = {};
["KeyQ Numpad7", "ArrowUp KeyW Numpad8", "KeyE Numpad9", "ArrowLeft KeyA Numpad4", "", "ArrowRight KeyD Numpad6"]
  .concat("KeyZ Numpad1", "ArrowDown KeyS KeyX Numpad2", "KeyC Numpad3")
  .forEach((codes, place) => {
    for (const code of codes.match(/\w+/g) ?? []) DIRECTIONS[code] = [(place % 3) - 1, Math.floor(place / 3) - 1];
  });

/** @type {Record<string, Bonus>} */
const SLOTS = { Digit1: "free", Digit2: "key", Digit3: "warp" };

/**
 * @param {import("../board/view.js").BoardView} view
 * @param {import("./selection.js").Selection} selection
 * @param {Record<string, () => unknown>} shortcuts further actions, by the code that their key has on a US keyboard
 * @param {AbortSignal} signal
 * @returns {() => void} puts the focus on the board
 */
export function listenToKeyboard(view, selection, shortcuts, signal) {
  const { cells, element: grid } = view.grid;
  let cursor = 0;

  grid.addEventListener("focusin", ({ target }) => {
    cells[cursor].tabIndex = -1;
    cursor = Math.max(0, cells.findIndex((cell) => cell === target));
    cells[cursor].tabIndex = 0;
  });

  /** On a tile, since most of a puzzle's cells have none. */
  function focusBoard() {
    const { tiles } = view.stage;
    cells[tiles[cursor]?.kind === EMPTY ? Math.max(0, tiles.findIndex(({ kind }) => kind !== EMPTY)) : cursor].focus();
  }

  /** @param {number[]} direction */
  function go([dx, dy]) {
    const seen = view.seen();
    const held = selection.tile ? seen.indexOf(selection.tile) : -1;
    const from = held < 0 ? cursor : held;
    const to = cellAt(columnOf(from) + dx, rowOf(from) + dy);
    if (to < 0) return;
    cells[to].focus();
    if (held >= 0) selection.swap(from, to, seen);
  }

  /** @type {(event: KeyboardEvent, onBoard: boolean) => (() => unknown) | undefined} */
  function actionFor(event, onBoard) {
    const { code } = event;
    if (code in DIRECTIONS) return () => (onBoard ? go(DIRECTIONS[code]) : focusBoard());
    if (code in SLOTS) {
      return () => {
        focusBoard();
        selection.use(SLOTS[code]);
      };
    }
    if (code === "Escape") return () => selection.empty();
    if (onBoard && /^(Space|(Numpad)?Enter|Numpad5)$/.test(code)) return () => selection.choose(cursor);
    if (onBoard && /^(Home|End)$/.test(code)) {
      return () => cells[cellAt(code === "Home" ? 0 : SIDE - 1, rowOf(cursor))].focus();
    }
    return shortcutFor(event);
  }

  /** @param {KeyboardEvent} event A key with no Latin letter, as in Russian, goes by its place. */
  const shortcutFor = ({ key, code }) => shortcuts[/^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : code];

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {Element} */ (event.target);
    const elsewhere = document.querySelector("dialog[open]") || target.closest("input, select, textarea");
    if (elsewhere || event.ctrlKey || event.metaKey || event.altKey) return;
    // In a card, the arrows scroll and the board's keys mean nothing.
    const action = target.closest(".panels") ? shortcutFor(event) : actionFor(event, grid.contains(target));
    if (!action) return;
    event.preventDefault();
    grid.classList.add("by-keyboard");
    if (!event.repeat || event.code in DIRECTIONS) action();
  }

  document.addEventListener("keydown", onKey, { signal });
  grid.addEventListener("pointerdown", () => grid.classList.remove("by-keyboard"));
  return focusBoard;
}

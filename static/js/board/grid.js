// The 64 elements over the canvas, which label the tiles for screen readers, take the focus and show hints.
import { t } from "../core/i18n.js";
import { SIDE } from "../core/numbers.js";
import { h, setVariables } from "../ui/dom.js";
import { tileImage } from "../ui/tile-image.js";
import { CELLS, columnOf, EMPTY, rowOf } from "./cells.js";

/** @param {string} kind a glyph's digit, "*" or EMPTY */
export const tileName = (kind) => t(kind === "*" ? "bonus.key" : kind === EMPTY ? "tile.none" : `tile.${kind}`);

export class Grid {
  cells = CELLS.map((cell) => h("div", { role: "gridcell", tabindex: cell ? -1 : 0 }));
  element = h(
    "div",
    { role: "grid", "aria-label": t("board.label") },
    ...CELLS.slice(0, SIDE).map((row) => h("div", { role: "row" }, ...this.cells.slice(row * SIDE, (row + 1) * SIDE))),
  );
  arrow = h("div", { class: "swap-arrow", hidden: true });
  /** @type {number[]} */
  #marked = [];
  /** @type {HTMLElement[]} */
  #nudges = [];
  #selected = -1;
  /** @type {string[]} */
  #kinds = [];

  /** @param {Tile[]} tiles */
  name(tiles) {
    tiles.forEach(({ kind }, cell) => {
      if (this.#kinds[cell] !== kind) this.cells[cell].setAttribute("aria-label", tileName(kind));
      this.#kinds[cell] = kind;
    });
  }

  /** @type {(cells: number[], withArrow?: boolean) => void} Points out one cell, the two of a swap, or none. */
  mark(cells, withArrow = true) {
    this.stopNudging();
    for (const cell of this.#marked) this.cells[cell].classList.remove("is-marked");
    for (const cell of (this.#marked = cells)) this.cells[cell].classList.add("is-marked");
    this.arrow.hidden = !withArrow || cells.length !== 2;
    if (cells.length !== 2) return;
    const [[x, toX], [y, toY]] = [cells.map(columnOf), cells.map(rowOf)];
    setVariables(this.arrow, { x: (x + toX) / 2, y: (y + toY) / 2, turn: `${Math.atan2(toY - y, toX - x)}rad` });
  }

  /** Has the two marked tiles reach for each other, a few times. The browser animates copies of them, so no frame is drawn. */
  nudge() {
    if (this.#marked.length !== 2) return;
    this.#nudges = this.#marked.map((cell, index) => {
      const other = this.#marked[1 - index];
      const nudge = h("span", { class: "nudge" }, tileImage(this.#kinds[cell], this.cells[cell].offsetWidth || 1));
      setVariables(nudge, { x: columnOf(other) - columnOf(cell), y: rowOf(other) - rowOf(cell) });
      return this.cells[cell].appendChild(nudge);
    });
  }

  stopNudging() {
    for (const nudge of this.#nudges.splice(0)) nudge.remove();
  }

  /** @param {number} selected a cell, or -1 */
  select(selected) {
    if (selected === this.#selected) return;
    this.cells[this.#selected]?.removeAttribute("aria-selected");
    this.cells[(this.#selected = selected)]?.setAttribute("aria-selected", "true");
  }

  /** @param {number[]} cells */
  refuse(cells) {
    for (const cell of cells) {
      const flash = h("span", { class: "refusal", onanimationend: () => flash.remove() });
      this.cells[cell]?.replaceChildren(flash);
    }
  }
}

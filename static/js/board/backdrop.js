// The door with the tiles that lie still on it, kept as one picture so that a frame draws only what moves.
import { paintDoor } from "../art/paint-door.js";
import { sprite } from "../art/sprites.js";
import { SIDE } from "../core/numbers.js";
import { h } from "../ui/dom.js";
import { columnOf, rowOf } from "./cells.js";

export class Backdrop {
  /** @type {(string | null)[]} The kind painted in each cell. */
  #kinds = [];
  #door;
  #pen;

  /**
   * @param {number} size in pixels
   * @param {{hue: number, cracks: number}} door
   */
  constructor(size, { hue, cracks }) {
    this.canvas = h("canvas", { width: size, height: size });
    this.#door = paintDoor(size, hue, cracks);
    this.#pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
    this.#pen.drawImage(this.#door, 0, 0);
  }

  /** @type {(cell: number, kind: string | null) => void} Null leaves the cell bare. */
  put(cell, kind) {
    if (this.#kinds[cell] === kind) return;
    this.#kinds[cell] = kind;
    const width = this.canvas.width / SIDE;
    const size = Math.round(width);
    const [left, top] = [columnOf(cell), rowOf(cell)].map((place) => Math.round((place + 0.5) * width - size / 2));
    this.#pen.drawImage(this.#door, left, top, size, size, left, top, size, size);
    if (kind) this.#pen.drawImage(sprite(kind, size), left, top);
  }
}

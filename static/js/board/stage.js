// The canvas: it keeps one pixel to each device pixel, and draws the door, the tiles and the effects.
import { keepPainted, silhouette, sprite } from "../art/sprites.js";
import { SIDE } from "../core/numbers.js";
import { h } from "../ui/dom.js";
import { Backdrop } from "./backdrop.js";
import { columnOf, EMPTY, rowOf } from "./cells.js";
import { Clock } from "./clock.js";

/** @typedef {(pen: CanvasRenderingContext2D, progress: number, cell: number) => void} Effect `cell` is in pixels */

export class Stage {
  canvas = h("canvas", { width: 0, height: 0, "aria-hidden": "true" });
  clock = new Clock(() => this.draw());
  /** @type {Tile[]} By cell. */
  tiles = [];
  /** @type {Tile | null} Drawn over the others. */
  lifted = null;
  /** Whether the opening door hides the tiles. */
  veiled = false;
  #pen = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d", { alpha: false }));
  /** @type {Map<Effect, number>} */
  #effects = new Map();
  /** @type {Backdrop | null} */
  #backdrop = null;
  #door = { hue: 30, cracks: 0 };
  #observer = new ResizeObserver(() => this.#fit());

  /** @param {AbortSignal} signal */
  constructor(signal) {
    this.#observer.observe(this.canvas);
    signal.addEventListener("abort", () => this.#observer.disconnect());
    // A zoom, or a move to another screen, changes the density and not the size.
    const watchDensity = () => {
      const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
      density.addEventListener("change", watchDensity, { signal, once: true });
      this.#fit();
    };
    watchDensity();
    keepPainted(this.canvas, () => this.#repaint());
    addEventListener("resize", () => this.#fit(), { signal });
  }

  /** @type {(hue: number, cracks: number) => void} Sets the colour of the stone, and how far light has broken through it. */
  setDoor(hue, cracks) {
    if (hue === this.#door.hue && cracks === this.#door.cracks) return;
    this.#door = { hue, cracks };
    this.#repaint();
  }

  /**
   * Draws something over the tiles for a while.
   * @param {number} duration
   * @param {Effect} effect
   */
  effect(duration, effect) {
    return this.clock.run(duration, (progress) => {
      if (progress < 1) this.#effects.set(effect, progress);
      else this.#effects.delete(effect);
    });
  }

  draw(effects = this.#effects) {
    const backdrop = this.#backdrop;
    if (!backdrop) return;
    const pen = this.#pen;
    const cell = this.canvas.width / SIDE;
    const moving = this.tiles.filter(({ kind, x, y, scale, flash }, home) => {
      const still = x === columnOf(home) && y === rowOf(home) && scale === 1 && flash === 0;
      backdrop.put(home, still && kind !== EMPTY ? kind : null);
      return !still && kind !== EMPTY;
    });
    pen.drawImage(backdrop.canvas, 0, 0);
    for (const tile of moving) if (tile !== this.lifted) this.#drawTile(tile, cell);
    if (this.lifted && moving.includes(this.lifted)) this.#drawTile(this.lifted, cell);
    for (const [effect, progress] of effects) {
      pen.save();
      effect(pen, progress, cell);
      pen.restore();
    }
  }

  /** @type {(tile: Tile, cell: number) => void} */
  #drawTile({ kind, x, y, scale, flash }, cell) {
    if (scale <= 0 || y <= -1) return;
    const pen = this.#pen;
    const size = Math.round(cell);
    const shown = Math.round(size * scale);
    // Whole pixels keep a tile sharp, and make drawing it a plain copy.
    const left = Math.round((x + 0.5) * cell - shown / 2);
    const top = Math.round((y + 0.5) * cell - shown / 2);
    pen.drawImage(sprite(kind, size), left, top, shown, shown);
    if (flash <= 0) return;
    pen.globalAlpha = flash;
    pen.drawImage(silhouette(kind, size), left, top, shown, shown);
    pen.globalAlpha = 1;
  }

  #fit() {
    const size = Math.round(parseFloat(getComputedStyle(this.canvas).width) * devicePixelRatio);
    if (!(size >= SIDE) || size === this.canvas.width) return;
    this.canvas.width = this.canvas.height = size;
    this.#repaint();
  }

  #repaint() {
    if (!this.canvas.width) return;
    this.#backdrop = new Backdrop(this.canvas.width, this.#door);
    // Each canvas comes back in its own time, so each one's return repaints everything.
    this.#backdrop.canvas.addEventListener("contextrestored", () => this.#repaint());
    this.draw();
  }
}

// A board that shows states and plays events back. It takes no input and knows no rules.
import { SIDE } from "../core/numbers.js";
import { h } from "../ui/dom.js";
import { cellAt, CELLS, columnOf, EMPTY, listsSwap, rowOf, tilesAfter } from "./cells.js";
import { Grid } from "./grid.js";
import * as motions from "./motions.js";
import { Passage } from "./passage.js";
import { Stage } from "./stage.js";
import "./board.css";

/** @type {(kind: string, cell: number) => Tile} */
const newTile = (kind, cell) => ({ kind, x: columnOf(cell), y: rowOf(cell), scale: 1, flash: 0 });

export class BoardView {
  #life = new AbortController();
  stage = new Stage(this.#life.signal);
  grid = new Grid();
  passage = new Passage(this.stage);
  /** A square as wide as its parent. */
  element = h("div", { class: "board" }, this.stage.canvas, this.grid.element, this.grid.arrow);
  /** @type {{a: number, b: number, shown: Promise<void>} | null} A swap that the server has yet to confirm. */
  #anticipated = null;
  /** Whether a combination's points float up from it. */
  scored = true;
  /** Counts calls of `show`, each of which abandons whatever was playing. */
  #epoch = 0;

  /** @param {number} speed 1 is normal, and Infinity skips all motion */
  setSpeed(speed) {
    this.stage.clock.speed = speed;
  }

  /** @param {string[]} board shown at once */
  show(board) {
    const { stage } = this;
    const kinds = board.join("");
    this.#epoch++;
    this.#anticipated = null;
    stage.clock.finish();
    this.passage.close();
    // An unchanged board keeps its tiles, so a gesture under way still means them.
    const unchanged = kinds === stage.tiles.map(({ kind }) => kind).join("");
    stage.tiles = [...kinds].map((kind, cell) => Object.assign(unchanged ? stage.tiles[cell] : {}, newTile(kind, cell)));
    this.grid.name(stage.tiles);
  }

  /**
   * Plays one diff's events. Await it before playing the next.
   * @param {GameEvent[]} events
   * @param {(event: GameEvent, wave: number) => void} [onEvent] called as each is shown; waves count from 1
   * @param {(level: number) => Promise<void>} [openDoor] awaited before a new level is shown
   * @returns {Promise<boolean>} false if `show` cut it short
   */
  async play(events, onEvent, openDoor) {
    const epoch = this.#epoch;
    let wave = 0;
    this.stage.clock.finishIdle();
    for (const event of events) {
      if (event.type === "level") await openDoor?.(event.level);
      else if (event.type !== "clear" && event.type !== "warp" && !this.#anticipates(event)) await this.retract();
      if (epoch !== this.#epoch) return false;
      // A wave is told as it flashes, so that the page's work and the canvas's fall in different frames.
      onEvent?.(event, event.type === "clear" ? ++wave : wave);
      if (event.type === "clear") await motions.crumble(this.stage, event.combos, wave, this.scored);
      if (epoch !== this.#epoch) return false;
      await this.#enact(event);
      if (epoch !== this.#epoch) return false;
    }
    this.grid.name(this.stage.tiles);
    return true;
  }

  /** @param {number[]} cells one cell or the two of a swap to point out; none clears the mark */
  mark(cells) {
    this.grid.mark(cells);
  }

  /** @type {(a: number, b: number) => void} Shows a swap ahead of its diff. */
  anticipate(a, b) {
    this.#anticipated = { a, b, shown: this.#swap(a, b) };
  }

  get anticipating() {
    return this.#anticipated !== null;
  }

  /** Takes back a swap that the server did not confirm. */
  async retract() {
    const swap = this.#anticipated;
    this.#anticipated = null;
    if (swap) await this.#swap(swap.a, swap.b);
  }

  /** @returns {(Tile | undefined)[]} the tile that is visible in each cell now, even in mid-fall */
  seen() {
    const seen = Array(CELLS.length).fill(undefined);
    if (this.stage.veiled) return seen;
    for (const tile of this.stage.tiles) {
      const cell = cellAt(Math.round(tile.x), Math.round(tile.y));
      if (cell >= 0 && tile.scale > 0 && tile.kind !== EMPTY) seen[cell] = tile;
    }
    return seen;
  }

  /** @param {Tile | undefined} tile @returns {number} its cell, or -1 once it is gone */
  cellOf(tile) {
    return tile ? this.stage.tiles.indexOf(tile) : -1;
  }

  destroy() {
    this.show([]);
    this.#life.abort();
    this.element.remove();
  }

  /** @param {GameEvent} event */
  #anticipates(event) {
    const swap = this.#anticipated;
    return swap !== null && event.type === "swap" && listsSwap([[swap.a, swap.b]], event.a, event.b);
  }

  /** @type {(a: number, b: number) => Promise<void>} */
  #swap(a, b) {
    this.stage.clock.finishIdle();
    this.stage.lifted = this.stage.tiles[a];
    this.stage.tiles = tilesAfter(this.stage.tiles, { type: "swap", a, b }, newTile);
    return motions.slide(this.stage);
  }

  /** @param {GameEvent} event */
  #enact(event) {
    const { stage } = this;
    if (event.type === "swap") {
      const shown = this.#anticipated?.shown;
      this.#anticipated = null;
      return shown ?? this.#swap(event.a, event.b);
    }
    if (event.type === "warp") return motions.ripple(stage);
    const before = new Set(stage.tiles);
    stage.tiles = tilesAfter(stage.tiles, event, newTile);
    if (event.type === "level") return this.passage.enter();
    if (event.type === "place") return motions.stamp(stage, event.at);
    // New tiles start stacked above the board, in the order in which they will land.
    const fresh = stage.tiles.filter((tile) => !before.has(tile));
    for (const tile of fresh) {
      tile.y -= event.type === "deal" ? SIDE + tile.x / 2 : fresh.filter(({ x }) => x === tile.x).length;
    }
    return fresh.length ? motions.fall(stage) : undefined;
  }
}

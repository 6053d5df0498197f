// What the player has selected: nothing, a tile, or a bonus. Pointer and keyboard both act through it.
import { contact } from "../board/cells.js";
import { tileName } from "../board/grid.js";
import { t } from "../core/i18n.js";
import { playSound } from "../sound/sound.js";
import { announce } from "../ui/toast.js";
import { heldKind } from "../hud/bonuses.js";

/** @typedef {(Tile | undefined)[]} Seen the tile that the player saw in each cell */

export class Selection {
  /** @type {Tile | undefined} */
  tile;
  /** @type {"free" | "key" | null} */
  bonus = null;
  #game;
  #hud;
  #moves;
  #coach;

  /**
   * @param {import("./live-game.js").LiveGame} game
   * @param {import("../hud/hud.js").Hud} hud
   * @param {import("./moves.js").Moves} moves
   * @param {import("./screen.js").Adviser} coach
   */
  constructor(game, hud, moves, coach) {
    this.#game = game;
    this.#hud = hud;
    this.#moves = moves;
    this.#coach = coach;
    game.on("state", ({ pocket, over }) => {
      const lost = this.bonus ? !heldKind(pocket, this.bonus) : hud.view.cellOf(this.tile) < 0;
      if (over || lost) this.empty();
      else this.#select(this.tile, this.bonus);
    });
  }

  empty() {
    this.#select(undefined, null);
  }

  /** @type {(cell: number, seen?: Seen) => void} A tap on a cell: place, pick up, put down or swap. */
  choose(cell, seen = this.#hud.view.seen()) {
    if (!this.#game.playable) return;
    const { bonus } = this;
    const from = this.tile ? seen.indexOf(this.tile) : -1;
    const touching = contact(from, cell);
    const tile = seen[cell];
    if (bonus || !tile) {
      this.empty();
      this.#game.hurry();
      if (bonus) this.#moves.make({ bonus, cells: [cell], tiles: [tile] });
      else this.#hud.view.grid.refuse([cell]);
    } else if (touching === "side" || (touching && (this.#game.state?.diagonals || this.#coach.suggests(from, cell)))) {
      this.swap(from, cell, seen);
    } else if (from === cell) {
      this.empty();
    } else {
      this.#select(tile, null);
      this.#game.hurry();
      playSound("pick");
      announce(t("say.picked", { tile: tileName(tile.kind) }));
    }
  }

  /** @type {(a: number, b: number, seen?: Seen) => void} */
  swap(a, b, seen = this.#hud.view.seen()) {
    this.empty();
    this.#moves.make({ bonus: null, cells: [a, b], tiles: [seen[a], seen[b]] });
  }

  /** @param {Bonus} bonus a slot was pressed: select its bonus, put it back, or apply the warp */
  use(bonus) {
    if (!this.#game.playable || !heldKind(this.#hud.pocket.held, bonus)) return this.#coach.explainSlot(bonus);
    playSound("pick");
    this.#select(undefined, bonus === "warp" || bonus === this.bonus ? null : bonus);
    if (bonus === "warp") this.#moves.make({ bonus, cells: [], tiles: [] });
    else if (this.bonus) announce(t(`tip.place.${bonus}`));
  }

  /** @type {(tile: Tile | undefined, bonus: "free" | "key" | null) => void} */
  #select(tile, bonus) {
    const { view, pocket } = this.#hud;
    Object.assign(this, { tile, bonus });
    view.grid.select(view.cellOf(tile));
    view.element.classList.toggle("is-placing", bonus !== null);
    pocket.slots.free.ariaPressed = String(bonus === "free");
    pocket.slots.key.ariaPressed = String(bonus === "key");
    this.#coach.showSelected(bonus);
  }
}

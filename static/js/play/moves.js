// Turns gestures into intents. A gesture names tiles, not cells: one made while the board is moving
// waits its turn, and is then played on those same tiles or refused.
import { contact, EMPTY, listsSwap } from "../board/cells.js";
import { slide, springBack } from "../board/motions.js";
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { recall, remember } from "../core/storage.js";
import { api, isTransient, persist } from "../net/api.js";
import { playSound } from "../sound/sound.js";
import { announce, attempt, toast } from "../ui/toast.js";
import { heldKind } from "../hud/bonuses.js";

/**
 * @typedef {object} Gesture
 * @property {Bonus | null} bonus null for a swap
 * @property {number[]} cells where it was made: two cells for a swap, one for a placement, none for the warp
 * @property {(Tile | undefined)[]} tiles what the player saw there
 */

/** @typedef {{game: string, seq: number, cells: number[]}} UnansweredSwap */

/** @returns {UnansweredSwap | null} kept in the browser, so that a swap made offline outlives a reload */
const unansweredSwap = () => recall("unansweredSwap", null);

export class Moves {
  /** @type {Gesture[]} */
  #queue = [];
  /** @type {{a: number, b: number, seq: number} | null} A diagonal swap that follows its warp. */
  #afterWarp = null;
  #checking = false;
  /** Whether the page has looked for a swap that an earlier one left unanswered. */
  #resumed = false;
  #game;
  #view;

  /**
   * @param {import("./live-game.js").LiveGame} game
   * @param {import("../board/view.js").BoardView} view
   */
  constructor(game, view) {
    this.#game = game;
    this.#view = view;
    game.on("state", (_, diff) => {
      if (diff && diff.events[0].type !== "warp") this.#afterWarp = null;
    });
    game.on("idle", () => {
      this.#settleUnanswered();
      this.#next();
    });
  }

  /** @param {Gesture} gesture */
  make(gesture) {
    this.#queue.push(gesture);
    this.#game.hurry();
    this.#next();
  }

  /** Makes an earlier page's swap again, if the game still stands where it was made. Its `seq` has the server take it only once. */
  #settleUnanswered() {
    const game = this.#game;
    const swap = unansweredSwap();
    const resuming = !this.#resumed;
    if (resuming && !game.playable) return;
    this.#resumed = true;
    if (swap?.game !== game.id) return;
    remember("unansweredSwap", null);
    const { cells, seq } = swap;
    if (resuming && seq === game.seq) this.#queue.push({ bonus: null, cells, tiles: cells.map((cell) => this.#view.stage.tiles[cell]) });
  }

  /** @type {(intent: Intent, cells: number[]) => void} Sends a swap, or the warp that it needs first. */
  #sendSwap(intent, cells) {
    this.#resumed = true;
    remember("unansweredSwap", { game: this.#game.id, seq: this.#game.seq, cells });
    this.#game.send(intent);
  }

  #next() {
    const game = this.#game;
    if (game.busy || this.#checking) return;
    const swap = this.#afterWarp;
    this.#afterWarp = null;
    if (swap?.seq === game.seq && this.#view.anticipating) this.#sendSwap({ type: "swap", a: swap.a, b: swap.b }, [swap.a, swap.b]);
    while (!game.busy && !this.#checking && this.#queue.length) {
      this.#play(/** @type {Gesture} */ (this.#queue.shift()), /** @type {State} */ (game.state));
    }
    if (this.#queue.length) game.hurry();
  }

  /** @type {(gesture: Gesture, state: State) => void} */
  #play({ bonus, cells, tiles }, state) {
    const [a, b] = tiles.map((tile) => this.#view.cellOf(tile));
    if (!this.#game.playable || (bonus && !heldKind(state.pocket, bonus))) this.#refuse(cells, "refused.gone");
    else if (bonus === "warp") this.#warp(state);
    else if (cells.some((cell) => state.board.join("")[cell] === EMPTY) && tiles.includes(undefined)) this.#refuse(cells, "refused.empty");
    else if (a < 0 || (!bonus && (!contact(a, b) || b - a !== cells[1] - cells[0]))) this.#refuse(cells, "refused.gone");
    else if (bonus) attempt(() => this.#place(bonus, a))();
    else this.#swap(a, b, state);
  }

  /** @type {(a: number, b: number, state: State) => void} */
  #swap(a, b, { swaps, warp_swaps: warpSwaps }) {
    const needsWarp = listsSwap(warpSwaps, a, b);
    if (!needsWarp && !listsSwap(swaps, a, b)) {
      springBack(this.#view.stage, a, b);
      return this.#refuse([a, b], "refused.noLine");
    }
    this.#view.anticipate(a, b);
    playSound("swap");
    if (needsWarp) this.#afterWarp = { a, b, seq: this.#game.seq + 1 };
    this.#sendSwap(needsWarp ? { type: "warp" } : { type: "swap", a, b }, [a, b]);
  }

  /** @param {State} state */
  #warp({ diagonals }) {
    if (diagonals) toast(t("refused.warpActive"));
    else this.#game.send({ type: "warp" });
  }

  /** @type {(bonus: "free" | "key", at: number) => Promise<void>} */
  async #place(bonus, at) {
    const game = this.#game;
    const { seq } = game;
    this.#checking = true;
    this.#view.grid.select(at);
    try {
      if (!game.relaxed && !game.state?.task && !(await this.#mayPlace(bonus, at))) return;
      if (game.seq === seq && !game.busy && game.playable) game.send({ type: "place", bonus, at });
      else this.#refuse([at], "refused.gone");
    } finally {
      this.#checking = false;
      this.#view.grid.select(-1);
      this.#next();
    }
  }

  /** @type {(bonus: Bonus, at: number) => Promise<boolean>} Asks first if the placement would end the game. */
  async #mayPlace(bonus, at) {
    if (!(await this.#endsGame(bonus, at))) return true;
    this.#queue = [];
    return (await lazy(import("../ui/dialog.js"))).ask("lastPlacement", true);
  }

  /** @type {(bonus: Bonus, at: number) => Promise<boolean>} Asks the server whether a placement would end the game, waiting out an outage. */
  async #endsGame(bonus, at) {
    const game = this.#game;
    const { seq } = game;
    const ask = () => api("GET", `games/${game.id}/placement?seq=${seq}&bonus=${bonus}&at=${at}`);
    const answer = await persist(ask, () => game.seq === seq && game.playable).catch((error) => (isTransient(error) ? null : Promise.reject(error)));
    return answer?.ends_game ?? false;
  }

  /** @type {(cells: number[], reason: string) => void} */
  #refuse(cells, reason) {
    if (reason !== "refused.noLine") slide(this.#view.stage, true);
    this.#view.grid.refuse(cells);
    playSound("refuse");
    announce(t(reason));
  }
}

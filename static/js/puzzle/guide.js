// A puzzle's advice, in place of the game's coach: it points at nothing until the player asks.
import { bonusOf } from "../hud/bonuses.js";
import { t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { describeIntent } from "../play/narrator.js";
import { h, write } from "../ui/dom.js";
import { announce, attempt } from "../ui/toast.js";

/** @typedef {import("../hud/hud.js").Hud} Hud */

/** @type {(hud: Hud, action: Intent | null) => void} Marks an action's cells and its slot, or nothing. */
export function pointAt({ view, pocket }, action) {
  view.mark(action?.type === "swap" ? [action.a, action.b] : action?.type === "place" ? [action.at] : []);
  for (const [bonus, slot] of Object.entries(pocket.slots)) {
    slot.classList.toggle("is-needed", action !== null && bonus === bonusOf(action));
  }
}

export class Guide {
  /** The lesson or the task, cut into the top of the door, where no puzzle has tiles. */
  #inscription = h("p", { class: "puzzle-inscription" });
  #inscribed = "";
  /** Said until the position changes. */
  #passing = "";
  /** @type {Bonus | null} */
  #held = null;
  #game;
  #hud;

  /**
   * @param {import("../play/live-game.js").LiveGame} game
   * @param {Hud} hud
   */
  constructor(game, hud) {
    this.#game = game;
    this.#hud = hud;
    hud.view.element.append(this.#inscription);
    game.on("busy", () => this.refresh());
    game.on("state", () => this.refresh());
  }

  get words() {
    return this.#message || this.#inscribed;
  }

  get #message() {
    return this.#passing || (this.#held ? t(`tip.place.${this.#held}`) : "");
  }

  /** @param {string} text */
  inscribe(text) {
    this.#inscribed = text;
    write(this.#inscription, text);
  }

  refresh() {
    pointAt(this.#hud, null);
    this.say("");
  }

  hint = attempt(async () => {
    const { id, seq, state, playable, busy } = this.#game;
    if (!playable || busy || !state) return this.#game.hurry();
    /** @type {PuzzleHint} */
    const { action, back } = await api("POST", `games/${id}/hint`);
    if (this.#game.id !== id || this.#game.seq !== seq || this.#game.busy || !this.#game.playable) return;
    pointAt(this.#hud, action);
    this.say(action ? t(`puzzle.hint.${bonusOf(action) ?? "swap"}`) : t("puzzle.hint.lost", { count: back }));
    announce(action ? t("say.hint", { move: describeIntent(action, state.board) }) : this.#passing);
  });

  /** @param {Bonus | null} bonus the one that the player has taken up */
  showSelected(bonus) {
    this.#held = bonus;
    this.say(this.#passing);
  }

  /** Applying the warp costs an action, so two taps never do it unasked. */
  suggests() {
    return false;
  }

  explainSlot() {
    this.say(t("puzzle.noBonus"));
    announce(this.#passing);
  }

  /** @param {string} passing */
  say(passing) {
    this.#passing = passing;
    write(this.#hud.message, this.#message);
  }
}

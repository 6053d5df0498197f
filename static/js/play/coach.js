// Advice: the first swap, each new bonus, hints, and the warning that only a bonus can save the game.
import { columnOf, rowOf } from "../board/cells.js";
import { t } from "../core/i18n.js";
import { BONUS_RULES } from "../core/numbers.js";
import { setting, settingsEvents } from "../core/settings.js";
import { recall, remember } from "../core/storage.js";
import { announce } from "../ui/toast.js";
import { bonusOf } from "../chamber/bonuses.js";
import { describeIntent } from "./narrator.js";

const IDLE_MS = 12_000;
const LESSON_MS = 9000;

/** @param {Swap} swap */
const distanceFromMiddle = ([a]) => Math.hypot(columnOf(a) - 3.5, rowOf(a) - 4);

export class Coach {
  /** @type {string[]} Shown one after another, each for long enough to read. */
  #lessons = [];
  /** @type {Bonus | null} */
  #held = null;
  #hintsGiven = 0;
  #idleTimer = 0;
  #lessonTimer = 0;
  #game;
  #chamber;

  /**
   * @param {import("./live-game.js").LiveGame} game
   * @param {import("../chamber/chamber.js").Chamber} chamber
   * @param {AbortSignal} signal
   */
  constructor(game, chamber, signal) {
    this.#game = game;
    this.#chamber = chamber;
    game.on("busy", () => this.#clearHint());
    game.on("idle", () => this.refresh());
    game.on("event", (event) => this.#learnFrom(event));
    settingsEvents.addEventListener("change", () => this.refresh(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#idleTimer));
  }

  /** Looks at the game afresh. */
  refresh() {
    this.#clearHint();
    this.#write();
    const { playable, busy, state } = this.#game;
    if (!playable || busy || !state) return;
    if (state.rescue) this.#pointAtSlot(state.rescue[0]);
    else if (!recall("taught.swap", false)) this.#pointOut(state, 0);
    if (setting("idleHints")) this.#idleTimer = window.setTimeout(() => this.#nudge(state), IDLE_MS);
  }

  /** Shows and says a move. Asking again gives another. */
  hint() {
    const { playable, busy, state } = this.#game;
    if (!playable || busy || !state) return this.#game.hurry();
    clearTimeout(this.#idleTimer);
    announce(t("say.hint", { move: describeIntent(this.#pointOut(state, this.#hintsGiven++), state.board) }));
  }

  /** @param {Bonus | null} bonus the one that the player has taken up */
  holding(bonus) {
    this.#held = bonus;
    this.#write();
  }

  /** @param {Bonus} bonus */
  explainSlot(bonus) {
    const { level, combination } = BONUS_RULES.filter((entry) => entry.bonus === bonus)[0];
    this.#lessons = [];
    this.#teach(t(`tip.earn.${bonus}`, { level, combination }));
    announce(this.#lessons[0]);
  }

  /** @param {State} state the gentle hint: a glow, with no arrow and no words */
  #nudge(state) {
    const { arrow } = this.#chamber.view.grid;
    const { hidden } = arrow;
    this.#pointOut(state, 0);
    arrow.hidden = hidden;
  }

  /** @param {GameEvent} event */
  #learnFrom(event) {
    const topic = event.type === "award" ? event.bonus : event.type;
    if (this.#game.role !== "player" || !(topic === "swap" || event.type === "award")) return;
    if (recall(`taught.${topic}`, false)) return;
    remember(`taught.${topic}`, true);
    this.#teach(t(topic === "swap" ? "tip.goal" : `tip.first.${topic}`), topic !== "swap");
  }

  /** @type {(text: string, urgent?: boolean) => void} */
  #teach(text, urgent = false) {
    if (urgent) this.#lessons = this.#lessons.filter((lesson) => lesson !== t("tip.goal"));
    if (this.#lessons.push(text) === 1) this.#showLesson();
  }

  #showLesson() {
    clearTimeout(this.#lessonTimer);
    this.#write();
    if (!this.#lessons.length) return;
    this.#lessonTimer = window.setTimeout(() => {
      this.#lessons.shift();
      this.#showLesson();
    }, LESSON_MS);
  }

  #write() {
    const { playable, state } = this.#game;
    const { message } = this.#chamber;
    let text = this.#lessons[0] ?? "";
    if (playable && state) {
      if (this.#held) text = t(`tip.place.${this.#held}`);
      else if (state.rescue) text = t(`tip.rescue.${bonusOf(state.rescue[0])}`);
      else if (state.diagonals) text ||= t("tip.diagonals", { count: state.diagonals });
      else if (!recall("taught.swap", false)) text ||= t("tip.swap");
    }
    if (message.textContent !== text) message.textContent = text;
    message.classList.toggle("is-urgent", playable && Boolean(state?.rescue));
  }

  /** @type {(state: State, turn: number) => Intent} */
  #pointOut({ swaps, rescue }, turn) {
    const { view } = this.#chamber;
    if (rescue) {
      const [first, second] = rescue;
      const shown = first.type === "warp" ? second : first;
      view.mark(shown.type === "swap" ? [shown.a, shown.b] : shown.type === "place" ? [shown.at] : []);
      return first;
    }
    const [a, b] = [...swaps].sort((one, other) => distanceFromMiddle(one) - distanceFromMiddle(other))[turn % swaps.length];
    view.mark([a, b]);
    return { type: "swap", a, b };
  }

  /** @param {Intent | null} intent */
  #pointAtSlot(intent) {
    for (const [bonus, slot] of Object.entries(this.#chamber.pocket.slots)) {
      slot.classList.toggle("is-needed", intent !== null && bonus === bonusOf(intent));
    }
  }

  #clearHint() {
    clearTimeout(this.#idleTimer);
    this.#hintsGiven = 0;
    this.#chamber.view.mark([]);
    this.#pointAtSlot(null);
  }
}

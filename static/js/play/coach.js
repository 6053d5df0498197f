// Advice: the first swap, each new bonus, hints, and the warning that only a bonus can save the game.
import { columnOf, listsSwap, rowOf } from "../board/cells.js";
import { t } from "../core/i18n.js";
import { BONUS_RULES, SIDE } from "../core/numbers.js";
import { setting, settingsEvents } from "../core/settings.js";
import { recall, remember } from "../core/storage.js";
import { write } from "../ui/dom.js";
import { announce } from "../ui/toast.js";
import { bonusOf, heldKind } from "../hud/bonuses.js";
import { Advice } from "./advice.js";
import { describeIntent } from "./narrator.js";
import { scarceSwaps } from "./scarcity.js";

const IDLE_MS = 12_000;
const LESSON_MS = 9000;
/** A duel has more to teach than a quick player's turns have seconds, so there a lesson also ends after so many moves. */
const LESSON_MOVES = 2;

/** @param {Swap} swap */
const distanceFromMiddle = ([a]) => Math.hypot(columnOf(a) - (SIDE - 1) / 2, rowOf(a) - SIDE / 2);

export class Coach {
  /** The line of advice on show. */
  words = "";
  #advice = new Advice();
  /** @type {import("./advice.js").Tip | undefined} The lesson whose time is running. */
  #lesson;
  #lessonShownAt = 0;
  /** @type {number[]} */
  #marked = [];
  #arrow = false;
  #hintsGiven = 0;
  #idleTimer = 0;
  #lessonTimer = 0;
  #game;
  #hud;

  /**
   * @param {import("./live-game.js").LiveGame} game
   * @param {import("../hud/hud.js").Hud} hud
   * @param {AbortSignal} signal
   */
  constructor(game, hud, signal) {
    this.#game = game;
    this.#hud = hud;
    game.on("busy", () => this.#clearHint());
    game.on("idle", () => this.refresh());
    game.on("event", (event) => this.#learnFrom(event));
    settingsEvents.addEventListener("change", () => this.refresh(), { signal });
    signal.addEventListener("abort", () => clearTimeout(this.#idleTimer));
  }

  /** @returns {string[]} the keys of the rules that matter now. Each is told once. */
  rules() {
    const { state, relaxed } = this.#game;
    return state && scarceSwaps(state, relaxed) ? ["tip.fewSwaps"] : [];
  }

  /** @returns {Intent[] | null} the move that the player should find, and so what a hint shows */
  answer() {
    return null;
  }

  /** Updates the advice and restarts the idle hint's timer. */
  refresh() {
    this.#clearHint();
    this.#write();
    const { playable, busy, state } = this.#game;
    if (!playable || busy || !state) return;
    if (state.rescue) this.#pointAtSlot(state.rescue[0]);
    // Unasked, a hint would give the answer away.
    if (this.answer()) return;
    if (!state.rescue && !recall("taught.swap", false)) this.#pointOut(state, 0);
    // The gentle hint moves two tiles, and adds no arrow and no words.
    if (setting("idleHints")) this.#idleTimer = window.setTimeout(() => this.#pointOut(state, 0, this.#arrow), IDLE_MS);
  }

  /** Shows and says a move. Asking again gives another. */
  hint() {
    const { playable, busy, state } = this.#game;
    if (!playable || busy || !state) return this.#game.hurry();
    clearTimeout(this.#idleTimer);
    const answer = this.answer();
    if (answer) this.#pointAtSlot(answer[0]);
    const intent = this.#pointOut({ ...state, rescue: answer ?? state.rescue }, this.#hintsGiven++);
    announce(t("say.hint", { move: describeIntent(intent, state.board) }));
  }

  /** @param {Bonus | null} bonus the one that the player has selected */
  showSelected(bonus) {
    this.#advice.selected = bonus;
    this.#write();
  }

  /** @param {Bonus} bonus */
  explainSlot(bonus) {
    this.#advice.explain(BONUS_RULES.filter((rule) => rule.bonus === bonus)[0]);
    this.#write();
    announce(this.words);
  }

  /** @type {(a: number, b: number) => boolean} Whether the player is being told to make this swap with the warp. */
  suggests(a, b) {
    const { rescue, warp_swaps: warpSwaps = [] } = this.#game.state ?? {};
    const pointedOut = rescue?.[0].type === "warp" || (this.#marked.includes(a) && this.#marked.includes(b));
    return pointedOut && listsSwap(warpSwaps, a, b);
  }

  /** @param {GameEvent} event */
  #learnFrom(event) {
    const { playable, state } = this.#game;
    const lesson = this.#lesson;
    if (lesson && state?.turn && (event.type === "swap" || event.type === "place")) {
      lesson.moves = (lesson.moves ?? 0) + 1;
      if (lesson.moves >= LESSON_MOVES) this.#advice.finish(lesson);
    }
    if (playable && state && event.type === "swap" && !recall("taught.swap", false)) {
      remember("taught.swap", true);
      if (!state.turn) this.#advice.firstSwap(state);
    }
    // A bonus that has just been earned is not kept waiting by an older line.
    if (playable && event.type === "award" && !recall(`taught.${event.bonus}`, false)) this.#advice.keepOnlyBonuses();
    this.#write();
  }

  /** Teaches each bonus when it is first held, and each rule when it first matters. The first swap comes before. */
  #addLessons() {
    if (!this.#game.playable || !recall("taught.swap", false)) return;
    for (const { bonus } of BONUS_RULES) {
      if (heldKind(this.#hud.pocket.held, bonus) && !recall(`taught.${bonus}`, false)) this.#advice.introduce(bonus);
    }
    for (const key of this.rules()) if (!recall(`taught.${key}`, false)) this.#advice.tell(key);
  }

  /** Gives each lesson long enough to be read, counting only while it is on show. */
  #timeLesson() {
    const { playable, state } = this.#game;
    const lesson = playable && !state?.rescue ? this.#advice.lessons[0] : undefined;
    if (lesson === this.#lesson) return;
    if (this.#lesson) this.#lesson.shownMs = (this.#lesson.shownMs ?? 0) + Date.now() - this.#lessonShownAt;
    [this.#lesson, this.#lessonShownAt] = [lesson, Date.now()];
    clearTimeout(this.#lessonTimer);
    if (!lesson) return;
    if (lesson.bonus || lesson.once) remember(`taught.${lesson.bonus ?? lesson.key}`, true);
    this.#lessonTimer = window.setTimeout(() => {
      this.#advice.finish(lesson);
      this.#write();
    }, LESSON_MS - (lesson.shownMs ?? 0));
  }

  #write() {
    const { playable, busy, state, relaxed, clockWaits } = this.#game;
    const { message, pocket } = this.#hud;
    this.#advice.forgetOutdated(pocket.held);
    this.#addLessons();
    this.#timeLesson();
    // Once a move has begun, the bonus that would save the game may be the one that it spends.
    const status = playable && state ? { ...state, rescue: busy ? null : state.rescue } : null;
    const tip = this.#advice.current(status, !recall("taught.swap", false) && !this.answer(), { relaxed, clockWaits: clockWaits && !busy });
    this.words = tip ? t(tip.key, tip.values) : "";
    write(message, this.words);
    for (const [bonus, slot] of Object.entries(pocket.slots)) slot.classList.toggle("is-taught", bonus === tip?.bonus);
    message.classList.toggle("is-urgent", Boolean(status?.rescue));
  }

  /** @type {(cells: number[], arrow: boolean) => void} */
  #mark(cells, arrow) {
    [this.#marked, this.#arrow] = [cells, arrow];
    this.#hud.view.grid.mark(cells, arrow);
    this.#hud.view.grid.nudge();
  }

  /** @type {(state: State, turn: number, arrow?: boolean) => Intent} */
  #pointOut({ swaps, rescue }, turn, arrow = true) {
    if (rescue) {
      const [first, second] = rescue;
      const shown = first.type === "warp" ? second : first;
      this.#mark(shown.type === "swap" ? [shown.a, shown.b] : shown.type === "place" ? [shown.at] : [], arrow);
      return first;
    }
    const [a, b] = [...swaps].sort((one, other) => distanceFromMiddle(one) - distanceFromMiddle(other))[turn % swaps.length];
    this.#mark([a, b], arrow);
    return { type: "swap", a, b };
  }

  /** @param {Intent | null} intent */
  #pointAtSlot(intent) {
    for (const [bonus, slot] of Object.entries(this.#hud.pocket.slots)) {
      slot.classList.toggle("is-needed", intent !== null && bonus === bonusOf(intent));
    }
  }

  #clearHint() {
    clearTimeout(this.#idleTimer);
    this.#hintsGiven = 0;
    this.#mark([], false);
    this.#pointAtSlot(null);
  }
}

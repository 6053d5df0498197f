// The frame round a board: the level's name above it (the lintel), and the progress bar and the seal below (the sill).
import { picture } from "../art/canvas.js";
import { chamberName, enterChamber } from "../art/chambers.js";
import { BROKEN, paintSeal } from "../art/paint-door.js";
import { keepPainted } from "../art/sprites.js";
import { formatNumber, t } from "../core/i18n.js";
import { BONUS_RULES } from "../core/numbers.js";
import { prefersStillness } from "../core/settings.js";
import { fill, h, setVariables, write } from "../ui/dom.js";
import { marksInReach, movesLeft } from "./progress.js";

/** @param {{goal: string, size?: number}} task a puzzle's */
export const goalOf = ({ goal, size = 0 }) => t(`goal.${goal}`, { size });

/** @type {(at: number, level: number) => HTMLElement} The bonuses that fall due at a place on the bar. */
function marksAt(at, level) {
  const due = BONUS_RULES.filter((rule) => rule.level <= level && rule.marks.includes(at));
  const cluster = h("span", {}, ...due.map(({ bonus }) => h("i", { class: `mark ${bonus}`, title: t(`bonus.${bonus}`) })));
  setVariables(cluster, { at });
  return cluster;
}

const FEW_MOVES = 5;
const SEAL_PIXELS = 160;

const marksOfCombination = (size = 0) =>
  Array.from({ length: size }, (_, tile) => {
    const mark = h("span", {}, h("i", { class: "mark free" }));
    setVariables(mark, { at: (tile + 1) / (size + 1) });
    return mark;
  });

export class Door {
  #name = h("b", { class: "carved" });
  #about = h("span", { class: "carved" });
  #frieze = h("p", { class: "frieze" }, this.#name, " ", this.#about);
  #marks = h("div", { class: "marks" });
  #cleared = h("b", { translate: "no" });
  #left = h("small");
  #count = h("span", { class: "count" }, this.#cleared, " ", this.#left);
  #seal = picture(SEAL_PIXELS, () => {});
  /** How many the seal has, up to BROKEN. */
  cracks = 0;
  #fill = h("div", { class: "progress-fill" });
  #bar = h(
    "div",
    { class: "progress", role: "progressbar", "aria-label": t("progress.label"), "aria-valuemin": 0 },
    this.#fill,
    this.#marks,
  );
  /** What the frieze says when it has no warning to give. */
  #inscribed = { name: "", about: "", level: 0 };
  #marked = "";
  /** @type {[string, string] | undefined} */
  #title;
  /** @type {Status | undefined} */
  #status;
  #puzzleName = t("mode.puzzle");
  /** @type {number | undefined} In place of the level's own. */
  #chamber;

  /** @param {HTMLElement} board */
  constructor(board) {
    const lintel = h("div", { class: "lintel" }, h("div", { class: "cornice" }), this.#frieze);
    const sill = h("div", { class: "sill" }, this.#bar, this.#seal, this.#count);
    Object.assign(this.#seal, { className: "door-seal", ariaHidden: "true" });
    keepPainted(this.#seal, () => this.#paintSeal());
    this.element = h("div", { class: "doorway" }, h("div", { class: "door" }, lintel, board, sill));
  }

  /** @type {(name: string, chamber: number) => void} Names the puzzle that is shown next, and where it stands. */
  setPuzzle(name, chamber) {
    this.#puzzleName = name;
    this.setChamber(chamber);
  }

  /** @param {number} chamber where the game stands, whatever its level */
  setChamber(chamber) {
    enterChamber((this.#chamber = chamber));
  }

  /** @type {(name: string, about: string) => void} Sets the words over the board, in place of the level and its room. */
  setTitle(name, about) {
    this.#title = [name, about];
    if (this.#status) this.show(this.#status);
  }

  /** @param {Status} status what to draw, in mid-move too */
  show(status) {
    const { level, cleared, goal, task } = (this.#status = status);
    // A combination is made or it is not, so its bar has a mark for each tile and fills at once.
    const size = task?.size;
    setVariables(this.#fill, { done: size ? Number(task.solved) : Math.min(cleared / goal, 1) });
    this.#showCount(status);
    this.#showMarks(status);
    this.#seal.hidden = Boolean(task);
    const cracks = task ? 0 : Math.min(Math.floor((cleared * BROKEN) / goal), BROKEN);
    if (cracks !== this.cracks) {
      this.cracks = cracks;
      this.#paintSeal();
    }
    const [name, about] = task ? [this.#puzzleName, goalOf(task)] : (this.#title ?? [t("level", { level }), chamberName(level)]);
    if (name === this.#inscribed.name && about === this.#inscribed.about && level === this.#inscribed.level) return;
    this.#inscribed = { name, about, level };
    write(this.#name, name);
    // A new room has a new board, of which the old warning is not true.
    this.warn("");
    enterChamber(this.chamberOf(status));
  }

  /** @param {Status} status @returns {number} the chamber that it is played in */
  chamberOf({ chamber, level }) {
    return this.#chamber ?? chamber ?? level;
  }

  /** Draws the eye to a new crack. */
  joltSeal() {
    if (prefersStillness()) return;
    const transform = ["none", ...[-14, 12, -8, 0, 0].map((angle) => `translateY(-55%) scale(2.3) rotate(${angle}deg)`), "none"];
    this.#seal.animate({ transform, offset: [0, 0.16, 0.26, 0.36, 0.46, 0.8, 1], easing: "ease-out" }, 1100);
  }

  #paintSeal() {
    const pen = /** @type {CanvasRenderingContext2D} */ (this.#seal.getContext("2d"));
    pen.setTransform(SEAL_PIXELS / 100, 0, 0, SEAL_PIXELS / 100, 0, 0);
    pen.clearRect(0, 0, 100, 100);
    paintSeal(Object.assign(pen, { lineCap: "round", lineJoin: "round" }), this.cracks);
  }

  /** @param {Status} status */
  #showMarks(status) {
    const { task, level } = status;
    const places = task ? [] : marksInReach(status);
    const marked = `${task?.size} ${level} ${places}`;
    if (marked === this.#marked) return;
    this.#marked = marked;
    fill(this.#marks, ...(task ? marksOfCombination(task.size) : places.map((at) => marksAt(at, level))));
  }

  /** @param {Status} status */
  #showCount(status) {
    const { cleared, goal, task } = status;
    const moves = movesLeft(status);
    let [figure, words] = [`${formatNumber(Math.min(cleared, goal))} / ${formatNumber(goal)}`, t("progress.left", { count: Math.max(goal - cleared, 0) })];
    if (task?.size) [figure, words] = [`${task.size}+`, t("progress.atOnce")];
    else if (moves !== undefined) [figure, words] = [formatNumber(moves), t("progress.moves", { count: moves })];
    write(this.#cleared, figure);
    write(this.#left, words);
    this.#count.classList.toggle("is-moves", moves !== undefined);
    this.#count.classList.toggle("is-few", moves !== undefined && moves <= FEW_MOVES);
  }

  /** @param {string} words shown in place of the room's name, so that nothing moves; empty for none */
  warn(words) {
    write(this.#about, words || this.#inscribed.about);
    this.#frieze.classList.toggle("is-warning", Boolean(words));
  }

  /** @param {Status} status what to tell assistive technology, once the board has settled */
  describe({ cleared, goal, task }) {
    this.#bar.setAttribute("aria-valuenow", String(Math.min(cleared, goal)));
    this.#bar.setAttribute("aria-valuemax", String(goal));
    this.#bar.setAttribute("aria-valuetext", cleared < goal || task ? t("progress.text", { cleared, goal }) : t("seal.broken"));
  }
}

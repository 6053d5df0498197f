// The frame round a board: the level's name above it (the lintel), and the progress bar below (the sill).
import { chamberName, enterChamber } from "../art/chambers.js";
import { formatNumber, t } from "../core/i18n.js";
import { BONUS_RULES } from "../core/numbers.js";
import { fill, h, setVariables, write } from "../ui/dom.js";

/** @param {{goal: string, size?: number}} task a puzzle's */
export const goalOf = ({ goal, size = 0 }) => t(`goal.${goal}`, { size });

/** @param {number} level @returns {HTMLElement[]} a cluster for each place on the bar where a bonus falls due */
function marksOf(level) {
  const open = BONUS_RULES.filter((entry) => entry.level <= level);
  return [...new Set(open.flatMap(({ marks }) => marks))].map((at) => {
    const due = open.filter(({ marks }) => marks.includes(at));
    const cluster = h("span", {}, ...due.map(({ bonus }) => h("i", { class: `mark ${bonus}`, title: t(`bonus.${bonus}`) })));
    setVariables(cluster, { at });
    return cluster;
  });
}

/** @type {(status: Status & {moves_left?: number, turn?: unknown}) => number | undefined} The moves left in a whole game. A duel's turn has no such count. */
export const movesLeft = (status) => (status.turn ? undefined : status.moves_left);

const FEW_MOVES = 5;

const marksOfCombination = (size = 0) =>
  Array.from({ length: size }, (_, tile) => {
    const mark = h("span", {}, h("i", { class: "mark free" }));
    setVariables(mark, { at: (tile + 1) / (size + 1) });
    return mark;
  });

export class Door {
  #name = h("b");
  #about = h("span");
  #frieze = h("p", { class: "frieze" }, this.#name, " ", this.#about);
  #marks = h("div", { class: "marks" });
  #cleared = h("b", { translate: "no" });
  #left = h("small");
  #count = h("span", { class: "count" }, this.#cleared, " ", this.#left);
  #fill = h("div", { class: "progress-fill" });
  #bar = h(
    "div",
    { class: "progress", role: "progressbar", "aria-label": t("progress.label"), "aria-valuemin": 0 },
    this.#fill,
    this.#marks,
  );
  /** What the frieze says when it has no warning to give. */
  #inscribed = { name: "", about: "", level: 0 };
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
    const sill = h("div", { class: "sill" }, this.#bar, this.#count);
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
    const [name, about] = task ? [this.#puzzleName, goalOf(task)] : (this.#title ?? [t("level", { level }), chamberName(level)]);
    if (name === this.#inscribed.name && about === this.#inscribed.about && level === this.#inscribed.level) return;
    this.#inscribed = { name, about, level };
    write(this.#name, name);
    // A new room has a new board, of which the old warning is not true.
    this.warn("");
    enterChamber(this.#chamber ?? level);
    fill(this.#marks, ...(task ? marksOfCombination(size) : marksOf(level)));
  }

  /** @param {Status} status */
  #showCount(status) {
    const { cleared, goal, task } = status;
    const moves = movesLeft(status);
    let [figure, words] = [`${formatNumber(cleared)} / ${formatNumber(goal)}`, t("progress.left", { count: Math.max(goal - cleared, 0) })];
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
  describe({ cleared, goal }) {
    this.#bar.setAttribute("aria-valuenow", String(cleared));
    this.#bar.setAttribute("aria-valuemax", String(goal));
    this.#bar.setAttribute("aria-valuetext", t("progress.text", { cleared, goal }));
  }
}

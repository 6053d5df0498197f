// Chooses the line of advice that is shown under the board.
import { bonusOf, heldKind } from "../hud/bonuses.js";

/**
 * @typedef {object} Tip
 * @property {string} key of its string
 * @property {Record<string, number>} [values]
 * @property {Bonus} [bonus] the one that it introduces
 * @property {boolean} [once] whether it is a rule that is never told again
 * @property {(pocket: Status["pocket"]) => boolean} [holds] whether it is still true
 * @property {number} [shownMs] how long it has been on show, before any pause
 * @property {number} [moves] made while it was on show
 */

export class Advice {
  /** @type {Tip[]} Shown one after another. */
  lessons = [];
  /** @type {Bonus | null} The bonus that the player has selected. */
  selected = null;

  /** @param {Pick<Status, "moves_left" | "chamber">} status Counted moves run out long before a door could open, except in a day's chamber. */
  firstSwap({ moves_left: moves, chamber }) {
    this.lessons.push({ key: moves === undefined || chamber ? "tip.goal" : "tip.goalOfMoves" });
  }

  /** @param {Tip} lesson one that has been on show for long enough */
  finish(lesson) {
    this.lessons = this.lessons.filter((other) => other !== lesson);
  }

  /** @param {Bonus} bonus one that the player holds, and has not been taught. It waits its turn. */
  introduce(bonus) {
    if (this.lessons.some((lesson) => lesson.bonus === bonus)) return;
    this.lessons.push({ key: `tip.first.${bonus}`, bonus, holds: (pocket) => heldKind(pocket, bonus) !== null });
  }

  /** @param {string} key of a rule that the player has not been told. It waits its turn. */
  tell(key) {
    if (!this.lessons.some((lesson) => lesson.key === key)) this.lessons.push({ key, once: true });
  }

  keepOnlyBonuses() {
    this.lessons = this.lessons.filter(({ bonus }) => bonus);
  }

  /** @param {{bonus: Bonus, level: number, combination: number}} rule of a slot that was pressed while empty */
  explain({ bonus, level, combination }) {
    this.lessons = [{ key: `tip.earn.${bonus}`, values: { level, combination }, holds: (pocket) => !heldKind(pocket, bonus) }];
  }

  /** @param {Status["pocket"]} pocket as the player sees it now */
  forgetOutdated(pocket) {
    this.lessons = this.lessons.filter(({ holds }) => holds?.(pocket) ?? true);
  }

  /**
   * @param {Status | null} status of a game that can be played now
   * @param {boolean} novice whether the player has yet to make a swap
   * @param {{relaxed?: boolean | null, clockWaits?: boolean}} game
   * @returns {Tip | undefined}
   */
  current(status, novice, { relaxed, clockWaits } = {}) {
    const [lesson] = this.lessons;
    if (!status) return lesson;
    if (this.selected) return { key: `tip.place.${this.selected}` };
    if (status.rescue) return { key: `tip.${relaxed ? "goOn" : "rescue"}.${bonusOf(status.rescue[0])}` };
    if (status.diagonals) return lesson ?? { key: "tip.diagonals", values: { count: status.diagonals } };
    return lesson ?? (novice ? { key: "tip.swap" } : clockWaits ? { key: "tip.clockWaits" } : undefined);
  }
}

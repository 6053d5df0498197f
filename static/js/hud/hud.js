// Draws a game: score, door, board and pocket. It takes no input, so a replay can use it too.
import { chamberHue, chamberName } from "../art/chambers.js";
import { BROKEN } from "../art/paint-door.js";
import { BoardView } from "../board/view.js";
import { formatNumber, t } from "../core/i18n.js";
import { mightOf } from "../core/might.js";
import { prefersStillness } from "../core/settings.js";
import { fill, h, setVariables, write } from "../ui/dom.js";
import { Door } from "./door.js";
import { Pocket } from "./pocket.js";
import { isUnsealed, movesLeft } from "./progress.js";
import "./door.css";
import "./heading.css";
import "./torches.css";
import "./hud.css";
import "./pocket.css";

/** @param {Status} status of a game that is over */
export function lastWords(status) {
  if (movesLeft(status) === 0 || "turn" in status) return "lastMove";
  return status.task?.solved ? "taskSolved" : status.task?.actions === 0 ? "noActions" : "noMoves";
}

export class Hud {
  view = new BoardView();
  pocket = new Pocket();
  door = new Door(this.view.element);
  #scoreLabel = h("span", { class: "score-label" }, t("score"));
  #score = h("b", { class: "score-value", translate: "no" });
  scoreElement = h("p", { class: "score" }, this.#scoreLabel, " ", this.#score);
  /** Small pills under the score: `h("span", { class: "badge" }, …)`. */
  badges = h("div", { class: "badges" });
  /** Up to four icon buttons. Upright, they take the corners: two at the top, two beside the pocket. */
  tools = h("div", { class: "tools" });
  /** A line of advice. It lets every touch through. */
  message = h("p", { class: "message" });
  /** Room for more: under the pocket, in either layout. Upright, the board shrinks to make way. */
  panels = h("div", { class: "panels" });
  element = h(
    "div",
    { class: "game" },
    h(
      "div",
      { class: "wing" },
      h(
        "div",
        { class: "heading" },
        h("h1", { class: "title" }, t("title")),
        this.scoreElement,
        this.badges,
      ),
      this.tools,
    ),
    this.door.element,
    h("div", { class: "wing" }, this.pocket.element, this.message, this.panels),
  );
  /**
   * Shows something behind an opening door, which stays open until that is done or the player skips it.
   * @type {import("../board/passage.js").Reveal | undefined}
   */
  onDoorOpen;
  /** @type {((cue: "crack" | "unseal" | "door" | "find") => void) | undefined} Hears of the moments that are no event of the game. */
  onCue;
  /** @type {Status | undefined} */
  #status;
  #lastCleared = 0;
  /** Counts calls of `show`, each of which abandons whatever was playing. */
  #epoch = 0;
  /** @type {HTMLElement | undefined} */
  #banner;

  /** @param {State} state shown at once */
  show(state) {
    this.#epoch++;
    this.#banner?.remove();
    this.view.show(state.board);
    this.#settle(state);
    if (state.over && isUnsealed(state)) this.view.passage.show(this.door.chamberOf(state));
  }

  /**
   * Plays a diff, with the score, the bar and the pocket keeping step. Await it before playing the next.
   * @param {Pick<Diff, "events" | "status">} diff
   * @param {(event: GameEvent, wave: number) => void} [onEvent]
   * @returns {Promise<boolean>} false if `show` cut it short
   */
  async play({ events, status }, onEvent) {
    const epoch = this.#epoch;
    /** @type {typeof onEvent} */
    const follow = (event, wave) => {
      this.#follow(event, wave, status);
      onEvent?.(event, wave);
    };
    if (!(await this.view.play(events, follow, (level) => this.#openDoor(this.door.chamberOf({ ...status, level }))))) return false;
    this.#settle(status);
    if (status.over && isUnsealed(status)) await this.#openDoor(this.door.chamberOf(status));
    else if (status.over) this.showBanner("last-words", t(lastWords(status)));
    return epoch === this.#epoch;
  }

  /** @param {number} share how high the torches burn, from 0 to 1 */
  light(share) {
    setVariables(this.element, { flame: share });
  }

  destroy() {
    this.view.destroy();
    this.element.remove();
  }

  /**
   * Draws the score and the pocket. A game with more than one of each overrides this and the next two.
   * @param {Status} status
   */
  showHoldings(status) {
    if (status.task) write(this.#scoreLabel, t("actionsLeft"));
    write(this.#score, formatNumber(status.task?.actions ?? status.score));
    this.#score.classList.toggle("is-long", status.score >= 1e7);
    this.pocket.show(status);
  }

  /** The figure that the move under way adds to. */
  get moversScore() {
    return this.#score;
  }

  /** @type {(bonus: Bonus, origin: Element) => void} Shows a new bonus reaching the mover's pocket. */
  deliver(bonus, origin) {
    this.pocket.flyIn(bonus, origin);
  }

  /** @param {Status} status */
  #settle(status) {
    this.#draw(status);
    this.door.describe(status);
  }

  /** @param {Status} status */
  #draw(status) {
    this.#status = status;
    this.view.scored = !status.task;
    this.door.show(status);
    this.view.stage.setDoor(chamberHue(this.door.chamberOf(status)), this.door.cracks);
    this.showHoldings(status);
  }

  /** @type {(event: GameEvent, wave: number, outcome: Status) => void} */
  #follow(event, wave, outcome) {
    const shown = this.#status ?? outcome;
    // A puzzle's action, or a counted move, is spent as soon as it is made.
    const moves = movesLeft(outcome);
    const spent = outcome.task ? { task: { ...outcome.task, solved: false } } : moves !== undefined && { moves_left: moves };
    const status = { ...shown, ...spent };
    if (event.type === "clear") {
      const score = event.combos.reduce((sum, { points }) => sum + points, status.score);
      const cells = new Set(event.combos.flatMap((combo) => combo.cells));
      this.#lastCleared = event.combos[0].cells[1];
      const { cracks } = this.door;
      const might = Math.max(...event.combos.map(mightOf));
      this.#draw({ ...status, score, cleared: status.cleared + cells.size });
      if (!prefersStillness()) this.moversScore.animate({ scale: [1.1 + wave / 20 + might / 12, 1] }, 260 + might * 60);
      const praise = Math.min(Math.max(wave, might >= 2 ? might + 2 : 0), 6);
      if (praise >= 3) this.showBanner("cheer", t(`cheer.${praise}`));
      if (this.door.cracks > cracks) this.#crackSeal(outcome);
    } else if (event.type === "award") {
      this.#draw({ ...status, pocket: { ...status.pocket, [event.bonus]: event.glyph ?? true } });
      this.deliver(event.bonus, this.view.grid.cells[this.#lastCleared]);
    } else if (event.type === "place") {
      this.#draw({ ...status, pocket: { ...status.pocket, [event.bonus]: event.bonus === "free" ? null : false } });
    } else if (event.type === "level") {
      this.#draw(outcome);
      this.showBanner("new-room", h("small", {}, t("level", { level: event.level })), chamberName(event.level));
    } else if (event.type === "deal") {
      this.showBanner("cheer", t("deal"));
    }
  }

  /** @param {Status} outcome */
  #crackSeal(outcome) {
    const broken = this.door.cracks === BROKEN;
    this.door.joltSeal();
    this.onCue?.(broken ? "unseal" : "crack");
    if (broken && outcome.chamber && !outcome.over) this.showBanner("unsealed", t("seal.broken"), h("small", {}, t("seal.playOn")));
  }

  /** @param {number} chamber the one behind it */
  #openDoor(chamber) {
    this.#banner?.remove();
    this.door.warn("");
    this.onCue?.("door");
    if (this.onDoorOpen) this.onCue?.("find");
    return this.view.passage.open(chamber, this.onDoorOpen);
  }

  /** @type {(kind: string, ...content: (Node | string)[]) => void} Shows words over the board for a moment. */
  showBanner(kind, ...content) {
    const banner = h("p", { class: `banner ${kind}`, "aria-hidden": "true", onanimationend: () => banner.remove() });
    this.#banner?.remove();
    this.#banner = banner;
    this.view.element.append(fill(banner, ...content));
  }
}

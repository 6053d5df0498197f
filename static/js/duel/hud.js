// Draws a duel: both seats, the round, and whose turn it is. It takes no input, so a replay uses it too.
import { cellsOf } from "../board/cells.js";
import { neverBegan } from "../core/ending.js";
import { t } from "../core/i18n.js";
import { Hud } from "../hud/hud.js";
import { fill, h, write } from "../ui/dom.js";
import { mount } from "../ui/mount.js";
import { seatsInOrder } from "./facts.js";
import { nameAt, withName } from "./names.js";
import { Plate } from "./plate.js";
import "./hud.css";

/** How long someone else's move is pointed out before it is made, so that the eye finds it. */
const POINTING_MS = 450;

/** @typedef {import("./facts.js").Duel} Duel */
/** @typedef {import("./facts.js").DuelStatus} DuelStatus */

export class DuelHud extends Hud {
  #plates = [new Plate(), new Plate()];
  #seats = h("div", { class: "plates" });
  #whose = h("b");
  #movesLeft = h("span");
  #turn = h("p", { class: "badge turn" }, this.#whose, " ", this.#movesLeft);
  /** @type {DuelStatus | undefined} */
  #drawn;
  /** Counts calls of `show`, each of which abandons a move that was being pointed out. */
  #epoch = 0;
  #details;
  #live;

  /**
   * @param {Duel} details
   * @param {boolean} live false for a replay, which points moves out by itself and is nobody's turn
   */
  constructor(details, live) {
    super();
    this.#details = details;
    this.#live = live;
    this.element.classList.add("is-duel");
    this.scoreElement.replaceWith(this.#seats);
    if (live) this.badges.append(this.#turn);
    this.describe(details);
  }

  /** @param {Duel} details what no state tells: who sits where, and whether play has begun */
  describe(details) {
    this.#details = details;
    this.#plates.forEach((plate, seat) => plate.label(this.#live && seat === details.seat ? t("duel.you") : nameAt(details, seat)));
    fill(this.#seats, ...seatsInOrder(details.seat).map((seat) => this.#plates[seat].element));
    if (this.#drawn) this.showHoldings(this.#drawn);
  }

  /** @override @param {State} state */
  show(state) {
    this.#epoch++;
    if (this.#live) this.view.mark([]);
    super.show(state);
  }

  /** @override @type {Hud["play"]} */
  async play(diff, onEvent) {
    const epoch = this.#epoch;
    if (this.#live && this.#drawn?.turn.seat !== this.#details.seat) {
      this.view.mark(cellsOf(diff.events[0]));
      await this.view.stage.clock.run(POINTING_MS, () => {});
      if (epoch !== this.#epoch) return false;
      this.view.mark([]);
    }
    return super.play(diff, (event, wave) => {
      if (event.type === "extra_move") this.showBanner("cheer", t("duel.freeMove"));
      if (event.type === "turn" && this.#live && event.seat === this.#details.seat) this.showBanner("cheer", t("duel.yourTurn"));
      onEvent?.(event, wave);
    });
  }

  /** @override @param {Status} status in mid-move, its own `score` and `pocket` are ahead of those in `seats` */
  showHoldings(status) {
    const drawn = (this.#drawn = /** @type {DuelStatus} */ (status));
    const { seat, duel } = this.#details;
    const going = duel.phase !== "invited" && !drawn.over;
    const holdings = drawn.seats.map((held, each) => (each === drawn.turn.seat ? drawn : held));
    const lit = going ? drawn.turn.seat : drawn.over ? this.#details.winner : null;
    this.#plates.forEach((plate, each) => plate.show(holdings[each], each === lit));
    this.pocket.show({ ...drawn, ...holdings[seat ?? 0] });
    this.#showTurn(drawn, going);
  }

  /** @override */
  get moversScore() {
    return this.#plates[this.#drawn?.turn.seat ?? 0].score;
  }

  /** @override @type {Hud["deliver"]} */
  deliver(bonus, origin) {
    const mover = this.#drawn?.turn.seat ?? 0;
    this.#plates[mover].celebrate(bonus);
    if (this.#live && mover === this.#details.seat) super.deliver(bonus, origin);
  }

  /** @type {(status: DuelStatus, going: boolean) => void} */
  #showTurn({ turn, moves_left: count }, going) {
    const { seat, duel } = this.#details;
    const yours = turn.seat === seat;
    const name = nameAt(this.#details, turn.seat);
    const begun = duel.phase !== "invited" && !neverBegan(this.#details.ending);
    this.door.setTitle(t("mode.duel"), begun ? t("duel.round", { round: turn.round, rounds: duel.rounds }) : t("duel.notBegun"));
    this.element.dataset.turn = going && this.#live ? (yours ? "yours" : "theirs") : "";
    this.#turn.hidden = !going;
    write(this.#movesLeft, t("duel.movesLeft", { count }));
    mount(this.#whose, withName(yours ? "duel.yourTurn" : "duel.turnOf", name));
  }
}

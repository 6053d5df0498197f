// Moves a HUD through a game's record: playing, stepping and seeking.
import { cellsOf, stateAfter } from "../board/cells.js";
import { pause } from "../core/files.js";
import { t } from "../core/i18n.js";
import { errorKey } from "../net/api.js";
import { toast } from "../ui/toast.js";
import { statusAfter } from "./plan.js";

/** The rest between two moves at normal speed, in which the next one is pointed out. */
const REST_MS = 450;
const LOOK_AHEAD = 50;
/** A plan is new to the eye, so it gets longer rests. */
const PLAN_REST_MS = 900;

/** Fires `change` when `seq` or `playing` has, `speed` when that has, and `settle` when the board shows `seq` at rest. */
export class Playback extends EventTarget {
  /** The position on show, or the one that is on its way. */
  seq = 0;
  playing = false;
  speed = 1;
  /** @type {State | undefined} The state at `seq`, while the board shows it at rest. */
  resting;
  /** @type {{seq: number, state?: State}} What the board shows, or is in the act of reaching. */
  #shown = { seq: 0 };
  /** Counts commands. Each abandons what the one before was doing. */
  #command = 0;
  /** @type {Promise<unknown>} */
  #fetching = Promise.resolve();
  #record;
  #hud;

  /**
   * @param {import("./record.js").GameRecord} record
   * @param {number} length in moves
   * @param {import("../hud/hud.js").Hud} hud
   */
  constructor(record, length, hud) {
    super();
    this.length = length;
    this.#record = record;
    this.#hud = hud;
  }

  /** @param {number} seq */
  seek(seq) {
    return this.#begin(seq, false, 0);
  }

  /** Plays one move. */
  step() {
    return this.#begin(this.seq, false, 1);
  }

  toggle() {
    if (this.playing) return this.seek(this.seq);
    return this.#begin(this.seq < this.length ? this.seq : 0, this.length > 0, Infinity);
  }

  /** @param {PlanStep[]} plan played out from the position on show, to which the board then returns */
  async demonstrate(plan) {
    const command = this.#command + 1;
    await this.seek(this.seq);
    const { view } = this.#hud;
    const current = () => command === this.#command;
    /** @type {Status | undefined} */
    let status = this.resting;
    if (!status || !current()) return;
    this.#update({ resting: undefined });
    for (const { intent, events } of plan) {
      view.mark(cellsOf(intent));
      await pause(PLAN_REST_MS);
      if (!current()) return;
      view.mark([]);
      status = statusAfter(status, events);
      await this.#hud.play({ events, status });
      if (!current()) return;
    }
    await pause(2 * PLAN_REST_MS);
    if (current()) await this.seek(this.seq);
  }

  /** @param {number} speed */
  setSpeed(speed) {
    this.#hud.view.setSpeed(speed);
    this.speed = speed;
    this.dispatchEvent(new Event("speed"));
  }

  /** @param {{seq?: number, playing?: boolean, resting?: State}} changes */
  #update(changes) {
    Object.assign(this, changes);
    this.dispatchEvent(new Event("change"));
  }

  /** @type {(seq: number, playing: boolean, moves: number) => Promise<void>} Shows `seq`, and plays on from it. */
  async #begin(seq, playing, moves) {
    const command = ++this.#command;
    const current = () => command === this.#command;
    const start = Math.min(Math.max(seq, 0), this.length);
    const end = Math.min(start + moves, this.length);
    // A step counts at once, so that quick presses add up.
    this.#update({ seq: playing ? start : end, playing, resting: undefined });
    try {
      // One request at a time: a drag along a long game fetches only the pages at which it lingers.
      await this.#fetching;
      if (!current()) return;
      const fetching = this.#record.at(start);
      this.#fetching = fetching.catch(() => {});
      const { state } = await fetching;
      if (!current()) return;
      this.#hud.view.mark([]);
      this.#hud.show(state);
      this.#shown = { seq: start, state };
      for (let from = start; from < end && current(); from++) await this.#playMove(from, current);
    } catch (error) {
      toast(t(errorKey(error)));
    }
    if (!current()) return;
    this.#update({ seq: this.#shown.seq, playing: false, resting: this.#shown.state });
    this.dispatchEvent(new Event("settle"));
  }

  /** @type {(from: number, current: () => boolean) => Promise<void>} */
  async #playMove(from, current) {
    const { view } = this.#hud;
    const { state, diff } = await this.#record.at(from);
    if (!diff || !current()) return;
    // A failure here is met again, and told, when playback gets there.
    this.#record.at(Math.min(from + LOOK_AHEAD, this.length)).catch(() => {});
    if (this.playing) {
      view.mark(cellsOf(diff.events[0]));
      await pause(REST_MS / this.speed);
      if (!current()) return;
      view.mark([]);
    }
    this.#shown = { seq: from + 1, state: stateAfter(state, diff) };
    this.#update({ seq: from + 1 });
    await this.#hud.play(diff);
  }
}

// The countdown over the board and the time left, both read off the server's clock.
import { formatClock, t } from "../core/i18n.js";
import { COUNTDOWN_SECONDS } from "../core/numbers.js";
import { callTime, LAST_SECONDS } from "../play/clock.js";
import { playSound } from "../sound/sound.js";
import { fill, h } from "../ui/dom.js";
import { announce } from "../ui/toast.js";

export class RaceTimer {
  #digits = h("b", { class: "score-value", role: "timer" });
  element = h("p", { class: "score race-time" }, h("span", { class: "score-label" }, t("race.time")), " ", this.#digits);
  /** Lies over the board. */
  curtain = h("div", { class: "curtain", "aria-hidden": "true" });
  /** Whether moves are taken now. */
  open = false;
  #shown = "";
  #timeout = 0;
  #race;
  #clock;
  #onChange;

  /**
   * @param {Race} race
   * @param {import("./time.js").ServerClock} clock
   * @param {() => void} onChange `open` has changed
   */
  constructor(race, clock, onChange) {
    this.#race = race;
    this.#clock = clock;
    this.#onChange = onChange;
  }

  /** Reads the clock now, and again at each of its seconds. */
  tick() {
    const toEnd = this.#clock.until(this.#race.ends_at);
    const count = Math.ceil(this.#clock.until(this.#race.starts_at));
    const left = Math.min(Math.max(Math.ceil(toEnd), 0), this.#race.seconds);
    this.stop();
    if (left) this.#timeout = window.setTimeout(() => this.tick(), (toEnd % 1) * 1000 + 1);

    const moment = count > 0 ? `before ${count}` : `left ${left}`;
    if (moment === this.#shown) return;
    this.#shown = moment;
    this.#digits.textContent = formatClock(left);
    this.element.classList.toggle("is-urgent", count <= 0 && left <= LAST_SECONDS);
    if (count > 0) this.#call("count", String(Math.min(count, COUNTDOWN_SECONDS)), "place");
    else if (!left) this.#call("end", t("race.timeUp"), "over");
    else if (left === this.#race.seconds) this.#call("go", t("race.go"), "award");
    else this.#pass(left);

    if (this.open === (count <= 0 && left > 0)) return;
    this.open = !this.open;
    this.#onChange();
  }

  stop() {
    clearTimeout(this.#timeout);
  }

  /** @type {(kind: string, words: string, sound: "place" | "over" | "award") => void} */
  #call(kind, words, sound) {
    fill(this.curtain, h("b", { class: `is-${kind}` }, words));
    announce(words);
    playSound(sound);
  }

  /** @param {number} left */
  #pass(left) {
    fill(this.curtain);
    callTime(left);
  }
}

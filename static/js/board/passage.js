// The door as it opens: two leaves that slide apart, and the chamber behind them. It lies over the canvas.
import { picture } from "../art/canvas.js";
import { enterChamber } from "../art/chambers.js";
import { keepPainted } from "../art/sprites.js";
import { prefersStillness } from "../core/settings.js";
import { h } from "../ui/dom.js";

/** @typedef {(niche: HTMLElement, skipped: AbortSignal) => Promise<unknown>} Reveal */

const STRAIN_MS = 380;
const SLIDE_MS = 760;
const ENTER_MS = 420;

export class Passage {
  /** @type {HTMLElement | undefined} */
  #element;
  #skip = new AbortController();
  #stage;

  /** @param {import("./stage.js").Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /**
   * Shows the door standing open.
   * @param {number} chamber the one behind it
   * @param {HTMLElement[]} nearer what lies before that, from the back
   */
  show(chamber, ...nearer) {
    this.close();
    const element = (this.#element = h("div", { class: "passage" }, h("div", { class: "beyond" }), ...nearer));
    enterChamber(chamber, element);
    this.#stage.canvas.after(element);
    this.#stage.veiled = true;
    return element;
  }

  /**
   * The stone strains, light breaks through, and the leaves slide apart. `close` cuts this short.
   * @param {number} chamber the one behind it
   * @param {Reveal} [reveal] the door is not done until this is, or a tap or a key skips it
   */
  async open(chamber, reveal) {
    const stage = this.#stage;
    const { clock, canvas } = stage;
    if (clock.instant) return void this.show(chamber);
    stage.draw(new Map());
    const size = Math.max(canvas.width, 2);
    const leaves = [0, 1].map((side) => {
      const leaf = h("div", { class: side ? "leaf is-right" : "leaf" }, picture(size, () => {}));
      const copy = /** @type {HTMLCanvasElement} */ (leaf.firstChild);
      keepPainted(copy, () => canvas.width && copy.getContext("2d")?.drawImage(canvas, 0, 0, 100, 100));
      return leaf;
    });
    const niche = h("div", { class: "find-niche" });
    const element = this.show(chamber, niche, ...leaves);
    const skip = (this.#skip = new AbortController());
    const still = prefersStillness();

    /** @param {number} gap from 0, shut, to 1 */
    const part = (gap) =>
      leaves.forEach(({ style }, side) => {
        if (still) style.opacity = String(1 - gap);
        else style.transform = `translateX(${(side ? 104 : -104) * gap}%)`;
      });
    await clock.run(still ? 0 : STRAIN_MS, (progress) => part(progress * (0.03 + Math.sin(progress * 28) * 0.008)));
    if (skip.signal.aborted) return;

    const skipped = new Promise((resolve) => skip.signal.addEventListener("abort", resolve));
    const revealed = clock.instant ? undefined : reveal?.(niche, skip.signal);
    /** @param {Event} event */
    function onPress({ target }) {
      if (target instanceof Element && target.closest("a")) return;
      skip.abort();
      clock.finish();
    }
    if (revealed) for (const type of ["pointerdown", "keydown"]) addEventListener(type, onPress, { signal: skip.signal });
    const slid = clock.run(still ? 250 : SLIDE_MS, (progress) => part(0.03 + 0.97 * progress ** 2 * (3 - 2 * progress)));
    // A find that fails to show must not hold up the game.
    await Promise.all([slid, Promise.race([revealed?.catch(console.warn), skipped])]);
    skip.abort();
    element.replaceChildren(/** @type {Element} */ (element.firstChild));
  }

  /** Walks through the open door, up to the next one. */
  async enter() {
    const element = this.#element;
    if (!element) return;
    const zoom = prefersStillness() ? 0 : 0.6;
    await this.#stage.clock.run(zoom ? ENTER_MS : 150, (progress) => {
      element.style.opacity = String(1 - progress ** 2);
      /** @type {HTMLElement} */ (element.firstChild).style.transform = `scale(${1 + zoom * progress ** 2})`;
    });
    if (element === this.#element) this.close();
  }

  close() {
    this.#skip.abort();
    this.#element?.remove();
    this.#element = undefined;
    this.#stage.veiled = false;
  }
}

// The find in an opening doorway, and its flight to the sill, where it leads to the treasury.
import { h } from "preact";
import { formatNumber, t } from "../core/i18n.js";
import { prefersStillness } from "../core/settings.js";
import { siteUrl } from "../core/site.js";
import { api } from "../net/api.js";
import { mount } from "../ui/mount.js";
import { announce } from "../ui/toast.js";
import { Amulet, nextAfter, placeOf, shapesOf, Shining } from "./amulet.js";
import { SETS } from "./sets.js";
import "./reveal.css";

/** @typedef {import("../hud/hud.js").Hud} Hud */

const ON_SHOW_MS = 2600;
const FLIGHT_MS = 650;

/** Fetches the picture of the next find, so that its door need not wait for it. */
export async function prepare() {
  await shapesOf(nextAfter((await api("GET", "me/finds")).finds).set);
}

/** @param {Hud} hud whose door has just opened */
export async function discover(hud) {
  const { doors, finds } = await api("GET", "me/finds");
  const find = finds[finds.length - 1];
  return new Discovery(hud, doors, find, (await shapesOf(find.set))[find.amulet], doors === finds.length);
}

export class Discovery {
  #kept = false;

  /**
   * @param {Hud} hud
   * @param {number} doors
   * @param {Find} find the player's latest
   * @param {import("./paint.js").Shape} shape
   * @param {boolean} isNew false once all have been found, when only the count grows
   */
  constructor(hud, doors, find, shape, isNew) {
    this.hud = hud;
    this.doors = doors;
    this.find = find;
    this.shape = shape;
    this.isNew = isNew;
  }

  /** @type {(niche: HTMLElement, skipped: AbortSignal) => Promise<void>} Resolves as the find leaves the doorway. */
  async reveal(niche, skipped) {
    if (skipped.aborted) return;
    mount(niche, this.#view());
    announce(this.#label);
    const picture = /** @type {HTMLElement | null} */ (niche.querySelector(".amulet"));
    const from = await new Promise((leave) => {
      // Measured at once, since a skipped door takes its niche away.
      const measure = () => leave(picture?.getBoundingClientRect());
      skipped.addEventListener("abort", measure);
      setTimeout(measure, ON_SHOW_MS);
    });
    const keepsake = this.#keep();
    if (picture && from.width && !prefersStillness()) fly(picture, from, keepsake);
  }

  /** @param {Readonly<State>} state once the board is at rest. A day's door stays open, and its find is shown there too. */
  settle(state) {
    this.#keep();
    if (!state.chamber) return;
    const niche = Object.assign(document.createElement("div"), { className: "find-niche is-resting" });
    mount(niche, this.#view());
    this.hud.view.passage.show(state.chamber, niche);
  }

  /** @returns {HTMLElement} the link on the sill, which now shows this find */
  #keep() {
    const { hud, find, shape } = this;
    const sill = /** @type {HTMLElement} */ (hud.door.element.querySelector(".sill"));
    const keepsake = /** @type {HTMLElement} */ (sill.querySelector(".keepsake") ?? sill.insertBefore(document.createElement("a"), sill.firstChild));
    if (this.#kept) return keepsake;
    this.#kept = true;
    Object.assign(keepsake, { className: "keepsake", href: siteUrl("treasury"), title: this.#label, ariaLabel: this.#label });
    mount(keepsake, h(Amulet, { shape, round: find.round, size: 48 }));
    return keepsake;
  }

  get #label() {
    return this.isNew ? t("find.kept", { name: t(`amulet.${this.find.amulet}`) }) : t("treasury.title");
  }

  #view() {
    const { doors, find, shape } = this;
    const fillsShelf = SETS[find.set].at(-1) === find.amulet;
    const [name, line, place] = this.isNew
      ? [t(`amulet.${find.amulet}`), t(`amulet.${find.amulet}.shows`), fillsShelf ? t("find.whole", { set: t(`shelf.${find.set}`) }) : placeOf(find)]
      : [t("find.beyond"), t("find.all"), t("treasury.title")];
    return h(
      "div",
      { class: "found" },
      this.isNew ? h(Shining, { shape, round: find.round, size: this.hud.view.element.clientWidth * 0.6 }) : h("b", { class: "shining" }, formatNumber(doors)),
      h("p", { class: "find-name" }, name),
      h("p", { class: "find-line" }, line),
      h("a", { href: siteUrl("treasury") }, place),
    );
  }
}

/** @type {(picture: HTMLElement, from: DOMRect, keepsake: HTMLElement) => Promise<void>} */
async function fly(picture, from, keepsake) {
  const place = /** @type {HTMLElement} */ (keepsake.firstElementChild);
  const to = place.getBoundingClientRect();
  picture.className = "amulet is-flying";
  Object.assign(picture.style, { left: `${from.x}px`, top: `${from.y}px`, width: `${from.width}px` });
  document.body.append(picture);
  const there = `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${to.width / from.width})`;
  place.animate({ opacity: [0, 0] }, FLIGHT_MS);
  keepsake.animate({ scale: [1.5, 1] }, { delay: FLIGHT_MS, duration: 300, easing: "ease-out" });
  await picture.animate({ transform: ["none", there] }, { duration: FLIGHT_MS, easing: "cubic-bezier(.5, -.25, .5, 1)" }).finished;
  picture.remove();
}

// The find in an opening doorway, and its flight to the badge that leads to the treasury.
import { h } from "preact";
import { formatNumber, t } from "../core/i18n.js";
import { prefersStillness } from "../core/settings.js";
import { siteUrl } from "../core/site.js";
import { api } from "../net/api.js";
import { mount, unmount } from "../ui/mount.js";
import { announce } from "../ui/toast.js";
import { Amulet, nextAfter, placeOf, shapesOf, Shining } from "./amulet.js";
import { SETS } from "./sets.js";
import "./reveal.css";

const ON_SHOW_MS = 2600;
const FLIGHT_MS = 650;

/** Fetches the picture of the next find, so that its door need not wait for it. */
export async function prepare() {
  await shapesOf(nextAfter((await api("GET", "me/finds")).finds).set);
}

/** @param {HTMLElement} badges where the find is kept afterwards */
export async function discover(badges) {
  const { doors, finds } = await api("GET", "me/finds");
  const find = finds[finds.length - 1];
  return new Discovery(badges, doors, find, (await shapesOf(find.set))[find.amulet], doors === finds.length);
}

export class Discovery {
  #kept = false;

  /**
   * @param {HTMLElement} badges
   * @param {number} doors
   * @param {Find} find the player's latest
   * @param {import("./paint.js").Shape} shape
   * @param {boolean} isNew false once all have been found, when only the count grows
   */
  constructor(badges, doors, find, shape, isNew) {
    this.badges = badges;
    this.doors = doors;
    this.find = find;
    this.shape = shape;
    this.isNew = isNew;
  }

  /** @type {(niche: HTMLElement, skipped: AbortSignal) => Promise<void>} Resolves as the find leaves the doorway. */
  async reveal(niche, skipped) {
    if (skipped.aborted) return;
    mount(niche, this.#view(niche.clientWidth));
    const picture = /** @type {HTMLElement | null} */ (niche.querySelector(".amulet"));
    const from = await new Promise((leave) => {
      // Measured at once, since a skipped door takes its niche away.
      const measure = () => leave(picture?.getBoundingClientRect());
      skipped.addEventListener("abort", measure);
      setTimeout(measure, ON_SHOW_MS);
    });
    unmount(niche);
    const badge = this.keep();
    if (picture && from.width && !prefersStillness()) fly(picture, from, badge);
  }

  /** @returns {HTMLElement} the badge, which now shows this find */
  keep() {
    const { badges, doors, find, shape } = this;
    const badge = /** @type {HTMLElement} */ (badges.querySelector(".keepsake") ?? badges.appendChild(document.createElement("a")));
    if (this.#kept) return badge;
    this.#kept = true;
    const label = this.isNew ? t("find.kept", { name: t(`amulet.${find.amulet}`) }) : t("treasury.title");
    Object.assign(badge, { className: "badge keepsake", href: siteUrl("treasury"), title: label, ariaLabel: label });
    mount(badge, [h(Amulet, { shape, round: find.round, size: 32 }), formatNumber(doors)]);
    return badge;
  }

  /** @param {number} width the doorway's */
  #view(width) {
    const { doors, find, shape } = this;
    const fillsShelf = SETS[find.set].at(-1) === find.amulet;
    const [name, line, place] = this.isNew
      ? [t(`amulet.${find.amulet}`), t(`amulet.${find.amulet}.shows`), fillsShelf ? t("find.whole", { set: t(`shelf.${find.set}`) }) : placeOf(find)]
      : [t("find.beyond"), t("find.all"), t("treasury.title")];
    announce(`${name}. ${line}`);
    return h(
      "div",
      { class: "found" },
      this.isNew ? h(Shining, { shape, round: find.round, size: width * 0.6 }) : h("b", { class: "shining" }, formatNumber(doors)),
      h("p", { class: "find-name" }, name),
      h("p", { class: "find-line" }, line),
      h("a", { href: siteUrl("treasury") }, place),
    );
  }
}

/** @type {(picture: HTMLElement, from: DOMRect, badge: HTMLElement) => Promise<void>} */
async function fly(picture, from, badge) {
  const place = /** @type {HTMLElement} */ (badge.firstElementChild);
  const to = place.getBoundingClientRect();
  picture.className = "amulet is-flying";
  Object.assign(picture.style, { left: `${from.x}px`, top: `${from.y}px`, width: `${from.width}px` });
  document.body.append(picture);
  const there = `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${to.width / from.width})`;
  place.animate({ opacity: [0, 0] }, FLIGHT_MS);
  badge.animate({ scale: [1.5, 1] }, { delay: FLIGHT_MS, duration: 300, easing: "ease-out" });
  await picture.animate({ transform: ["none", there] }, { duration: FLIGHT_MS, easing: "cubic-bezier(.5, -.25, .5, 1)" }).finished;
  picture.remove();
}

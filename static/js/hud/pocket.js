// The three slots for bonuses.
import { tileName } from "../board/grid.js";
import { t } from "../core/i18n.js";
import { BONUS_RULES } from "../core/numbers.js";
import { prefersStillness } from "../core/settings.js";
import { fill, h, icon } from "../ui/dom.js";
import { ICONS } from "../ui/icons.js";
import { tileImage } from "../ui/tile-image.js";
import { EMBLEMS, heldKind } from "./bonuses.js";

const PICTURE_SIZE = 76;

/** @param {Bonus} bonus */
const newSlot = (bonus) => h("button", { type: "button", class: "slot", "data-bonus": bonus });

export class Pocket {
  slots = { free: newSlot("free"), key: newSlot("key"), warp: newSlot("warp") };
  element = h("div", { class: "pocket", role: "group", "aria-label": t("pocket.label") }, ...Object.values(this.slots));
  /** @type {Status["pocket"]} What the player sees in it now. */
  held = { free: null, key: false, warp: false };
  #labels = { free: "", key: "", warp: "" };

  /** @param {Status} status */
  show({ pocket, level, diagonals }) {
    this.held = pocket;
    for (const { bonus, level: opens } of BONUS_RULES) {
      const slot = this.slots[bonus];
      const kind = heldKind(pocket, bonus);
      const moves = bonus === "warp" ? diagonals : 0;
      const locked = !kind && !moves && level < opens;
      let content = t(kind ? "pocket.ready" : locked ? "pocket.locked" : "pocket.empty", { level: opens });
      if (kind && bonus === "free") content = tileName(kind);
      if (moves) content += `, ${t("pocket.diagonals", { count: moves })}`;
      const label = `${t(`bonus.${bonus}`)}: ${content}`;
      if (this.#labels[bonus] === label) continue;
      this.#labels[bonus] = label;
      slot.title = label;
      slot.dataset.state = kind ? "held" : locked ? "locked" : "empty";
      fill(
        slot,
        h("span", { class: "visually-hidden" }, label),
        h(
          "span",
          { class: "niche", "aria-hidden": "true" },
          locked ? icon(ICONS.lock) : tileImage(kind ?? EMBLEMS[bonus], PICTURE_SIZE),
          locked && h("small", {}, t("pocket.level", { level: opens })),
        ),
        moves > 0 && h("b", { class: "diagonals", "aria-hidden": "true" }, `×${moves}`),
        h("span", { class: "caption", "aria-hidden": "true" }, t(`bonus.${bonus}.short`)),
      );
    }
  }

  /**
   * Flies a slot's new bonus in from where it was earned.
   * @param {Bonus} bonus
   * @param {Element} origin
   */
  flyIn(bonus, origin) {
    const picture = this.slots[bonus].querySelector("canvas");
    if (!picture || prefersStillness()) return;
    const [from, to] = [origin, picture].map((element) => element.getBoundingClientRect());
    const away = `translate(${from.x - to.x}px, ${from.y - to.y}px)`;
    const transform = [`${away} scale(.3)`, `${away} scale(1.7)`, "scale(1.25)", "none"];
    picture.animate({ transform, offset: [0, 0.3, 0.85, 1], easing: "ease-in-out" }, 850);
  }
}

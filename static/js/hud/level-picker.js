// Choosing a level, with a look at its room and its bonuses.
import { chamberName } from "../art/chambers.js";
import { t } from "../core/i18n.js";
import { BONUS_RULES, LAST_LEVEL } from "../core/numbers.js";
import { fill, h, iconButton } from "../ui/dom.js";
import { tileImage } from "../ui/tile-image.js";
import { EMBLEMS } from "./bonuses.js";
import "./level-picker.css";

/** @param {number} first the level to show at first, with its room and its bonuses */
export function levelPicker(first) {
  const limits = { min: 1, max: LAST_LEVEL, value: first, required: true };
  const input = h("input", { class: "field", type: "number", "aria-label": t("fact.level"), oninput: preview, ...limits });
  const room = h("div", { class: "room-preview", "aria-live": "polite" });

  function preview() {
    if (!input.validity.valid) return void fill(room, h("p", {}, t("practice.range", { last: LAST_LEVEL })));
    const level = input.valueAsNumber;
    const bonuses = BONUS_RULES.map(({ bonus, level: opens }) =>
      h("span", { class: level < opens && "is-locked", title: t(`bonus.${bonus}`) }, tileImage(EMBLEMS[bonus], 44)),
    );
    fill(room, h("h3", {}, chamberName(level)), ...bonuses);
  }

  /** @param {number} steps */
  function step(steps) {
    input.stepUp(steps);
    preview();
  }

  preview();
  const stepper = h(
    "div",
    { class: "stepper" },
    iconButton("M6 12h12", t("practice.lower"), () => step(-1)),
    input,
    iconButton("M6 12h12M12 6v12", t("practice.higher"), () => step(1)),
  );
  return { input, stepper, room };
}

// Choosing the level at which to practise.
import { t } from "../core/i18n.js";
import { loadStyles } from "../core/site.js";
import { BONUSES, EMBLEMS } from "../game/bonuses.js";
import { roomName } from "../game/door.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h, iconButton } from "../ui/dom.js";
import { tileImage } from "../ui/tile-image.js";

await loadStyles("menu");

const LAST_LEVEL = 99;
/** The first level with all three bonuses. */
const SUGGESTED_LEVEL = 4;

/** @param {number} first the level to show at first, with its room and its bonuses */
export function levelPicker(first) {
  const limits = { min: 1, max: LAST_LEVEL, value: first, required: true };
  const input = h("input", { class: "field", type: "number", "aria-label": t("fact.level"), oninput: preview, ...limits });
  const room = h("div", { class: "room-preview", "aria-live": "polite" });

  function preview() {
    if (!input.validity.valid) return void fill(room, h("p", {}, t("practice.range", { last: LAST_LEVEL })));
    const level = input.valueAsNumber;
    const bonuses = BONUSES.map(({ bonus, level: opens }) =>
      h("span", { class: level < opens && "is-locked", title: t(`bonus.${bonus}`) }, tileImage(EMBLEMS[bonus], 44)),
    );
    fill(room, h("h3", {}, roomName(level)), ...bonuses);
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

/** @returns {Promise<number | null>} null if the player thinks better of it */
export function chooseLevel() {
  const { input, stepper, room } = levelPicker(SUGGESTED_LEVEL);
  const dialog = openDialog(
    t("mode.practice"),
    h(
      "form",
      { class: "practice-form", method: "dialog" },
      h("p", {}, t("practice.about")),
      stepper,
      room,
      h("button", { class: "button primary", value: "start" }, t("practice.start")),
    ),
  );
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "start" ? input.valueAsNumber : null));
  });
}

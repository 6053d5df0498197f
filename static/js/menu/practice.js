// Choosing the level at which to practise.
import { levelPicker } from "../chamber/level-picker.js";
import { t } from "../core/i18n.js";
import { BONUS_RULES } from "../core/numbers.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** The first level with every bonus. */
const SUGGESTED_LEVEL = Math.max(...BONUS_RULES.map(({ level }) => level));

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

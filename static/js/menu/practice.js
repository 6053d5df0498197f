// Choosing where a practice game starts: its level and its pocket.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { BONUS_RULES } from "../core/numbers.js";
import { LevelPicker } from "../hud/level-picker.js";
import { openDialog } from "../ui/dialog.js";

/** The first level with every bonus. */
const SUGGESTED_LEVEL = Math.max(...BONUS_RULES.map(({ level }) => level));

/** @returns {Promise<NewGame | null>} the new game's fields, or null if the player thinks better of it */
export const choosePractice = () =>
  new Promise((resolve) => {
    /** @param {{currentTarget: HTMLFormElement}} event */
    function onSubmit({ currentTarget }) {
      const form = new FormData(currentTarget);
      resolve({ mode: "practice", position: { level: Number(form.get("level")) }, full_pocket: form.has("pocket") });
    }
    const form = h(
      "form",
      { class: "practice-form", method: "dialog", onSubmit },
      h("p", {}, t("practice.about")),
      h(LevelPicker, { first: SUGGESTED_LEVEL }),
      h("label", { class: "setting" }, t("practice.fullPocket"), h("input", { type: "checkbox", role: "switch", name: "pocket" })),
      h("button", { class: "button primary" }, t("practice.start")),
    );
    openDialog(t("mode.practice"), form).addEventListener("close", () => resolve(null));
  });

// A race's length and level: in words, and the dialog that chooses them.
import { chamberName } from "../art/chambers.js";
import { levelPicker } from "../hud/level-picker.js";
import { formatLength, t } from "../core/i18n.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/toast.js";
import "./new-race.css";

/** @typedef {Pick<Race, "seconds" | "level">} Settings */

const LENGTHS = [30, 60, 120, 180, 300, 600];

/** @param {Race} race */
export const describeRace = ({ round, rematch, seconds, level }) =>
  [(round > 1 || rematch) && t("race.round", { round }), formatLength(seconds), t("level", { level }), chamberName(level)]
    .filter(Boolean)
    .join(" · ");

/** @type {(chosen: number, choose: (seconds: number) => void) => HTMLElement} */
const lengthChoice = (chosen, choose) =>
  h(
    "fieldset",
    { class: "segments lengths" },
    h("legend", {}, t("race.length")),
    ...LENGTHS.map((seconds) =>
      h(
        "label",
        {},
        h("input", { type: "radio", name: "seconds", checked: seconds === chosen, onchange: () => choose(seconds) }),
        formatLength(seconds),
      ),
    ),
  );

/**
 * @param {{title: string, about?: string, button: string}} words
 * @param {Settings} first
 * @param {(settings: Settings) => Promise<unknown>} apply
 */
export function openSettings({ title, about, button }, first, apply) {
  let { seconds } = first;
  const level = levelPicker(first.level);
  const submit = attempt(() => apply({ seconds, level: level.input.valueAsNumber }));
  const form = h(
    "form",
    { class: "new-race" },
    about && h("p", { class: "muted" }, about),
    lengthChoice(seconds, (chosen) => (seconds = chosen)),
    h("fieldset", {}, h("legend", {}, t("race.level")), level.stepper, level.room),
    h("button", { class: "button primary" }, button),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return openDialog(title, form);
}

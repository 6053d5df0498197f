// Choosing a race's length and level.
import { levelPicker } from "../chamber/level-picker.js";
import { t } from "../core/i18n.js";
import { goTo } from "../core/site.js";
import { recall, remember } from "../core/storage.js";
import { api, ensurePlayer } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/toast.js";
import { formatLength } from "./time.js";
import "./new-race.css";

const LENGTHS = [30, 60, 120, 180, 300, 600];

/** @param {number} chosen seconds */
const lengthChoice = (chosen) =>
  h(
    "fieldset",
    { class: "segments lengths" },
    h("legend", {}, t("race.length")),
    ...LENGTHS.map((seconds) =>
      h(
        "label",
        {},
        h("input", { type: "radio", name: "seconds", value: seconds, checked: seconds === chosen }),
        formatLength(seconds),
      ),
    ),
  );

export function openNewRace() {
  const last = recall("race", { seconds: 120, level: 1 });
  const level = levelPicker(last.level);
  const create = attempt(async () => {
    const settings = { seconds: Number(new FormData(form).get("seconds")), level: level.input.valueAsNumber };
    await ensurePlayer();
    const race = await api("POST", "races", settings);
    remember("race", settings);
    goTo(`r/${race.id}`);
  });
  const form = h(
    "form",
    { class: "new-race" },
    h("p", { class: "muted" }, t("race.about")),
    lengthChoice(last.seconds),
    h("fieldset", {}, h("legend", {}, t("race.level")), level.stepper, level.room),
    h("button", { class: "button primary" }, t("race.create")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    create();
  });
  return openDialog(t("race.new"), form);
}

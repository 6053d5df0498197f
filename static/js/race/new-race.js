// The dialog that chooses a race's length and level, for a new race or in a lobby.
import { h } from "preact";
import { formatLength, t } from "../core/i18n.js";
import { goTo } from "../core/site.js";
import { recall, remember } from "../core/storage.js";
import { LevelPicker } from "../hud/level-picker.js";
import { api, ensurePlayer } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { attempt } from "../ui/toast.js";
import "./new-race.css";

/** @typedef {Pick<Race, "seconds" | "level">} Settings */

const LENGTHS = [30, 60, 120, 180, 300, 600];

/**
 * @param {{title: string, about?: string, button: string}} words
 * @param {Settings} first
 * @param {(settings: Settings) => Promise<unknown>} apply
 */
export function openSettings({ title, about, button }, first, apply) {
  const submit = attempt(() => {
    const fields = new FormData(dialog.querySelector("form") ?? undefined);
    // A program may have chosen a length that is not on offer here.
    return apply({ seconds: Number(fields.get("seconds") ?? first.seconds), level: Number(fields.get("level")) });
  });
  /** @param {Event} event */
  function onSubmit(event) {
    event.preventDefault();
    submit();
  }
  const lengths = LENGTHS.map((value) =>
    h("label", {}, h("input", { type: "radio", name: "seconds", value, defaultChecked: value === first.seconds }), formatLength(value)),
  );
  const dialog = openDialog(
    title,
    h(
      "form",
      { class: "new-race", onSubmit },
      about && h("p", { class: "muted" }, about),
      h("fieldset", { class: "segments lengths" }, h("legend", {}, t("race.length")), lengths),
      h("fieldset", {}, h("legend", {}, t("race.level")), h(LevelPicker, { first: first.level })),
      h("button", { class: "button primary" }, button),
    ),
  );
  return dialog;
}

/** Makes a race, with the length and level last chosen on offer. */
export function openNewRace() {
  const words = { title: t("race.new"), about: t("race.about"), button: t("race.create") };
  return openSettings(words, recall("race", { seconds: 120, level: 1 }), async (settings) => {
    await ensurePlayer();
    const race = await api("POST", "races", settings);
    remember("race", settings);
    goTo(`r/${race.id}`);
  });
}

// The settings dialog: sound, vibration, hints, language and speed, and buttons that open the profile and notifications.
import { h } from "preact";
import { language, languages, switchLanguage, t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { changeSetting, prefersStillness, setting } from "../core/settings.js";
import { canVibrate, playSound, vibrate } from "../sound/sound.js";
import { openDialog } from "../ui/dialog.js";
import { Button } from "../ui/parts.js";

const SPEEDS = { slow: 0.6, normal: 1, fast: 1.8 };

/** @typedef {{currentTarget: HTMLInputElement}} Change */

/** @param {"sound" | "vibration" | "idleHints"} name */
function toggle(name) {
  /** @param {Change} event */
  function onChange(event) {
    changeSetting(name, event.currentTarget.checked);
    if (name === "vibration") vibrate([40]);
  }
  const input = h("input", { type: "checkbox", role: "switch", defaultChecked: setting(name), onChange });
  return h("label", { class: "setting" }, t(`settings.${name}`), input);
}

function volumeSlider() {
  /** @param {Change} event */
  function onChange(event) {
    changeSetting("volume", event.currentTarget.valueAsNumber / 100);
    playSound("clear");
  }
  const input = h("input", { type: "range", min: 10, max: 100, step: 10, defaultValue: String(Math.round(setting("volume") * 100)), onChange });
  return h("label", { class: "setting" }, t("settings.volume"), input);
}

function speedChoice() {
  const options = Object.entries(SPEEDS).map(([name, speed]) => {
    const onChange = () => changeSetting("speed", speed);
    const input = h("input", { type: "radio", name: "speed", defaultChecked: speed === setting("speed"), onChange });
    return h("label", {}, input, t(`settings.speed.${name}`));
  });
  return h("fieldset", { class: "segments" }, h("legend", {}, t("settings.speed")), ...options);
}

/** Buttons, since in a list or among radios a mere arrow key would choose, and reload the page. */
function languageChoice() {
  const options = Object.entries(languages).map(([code, name]) => {
    const current = code === language;
    const onClick = () => current || switchLanguage(code);
    return h("button", { type: "button", class: `button ${current ? "primary" : ""}`, lang: code, "aria-pressed": current, onClick }, name);
  });
  return h("fieldset", { class: "segments actions" }, h("legend", {}, t("settings.language")), ...options);
}

export function openSettings() {
  async function openProfile() {
    dialog.close();
    await (await lazy(import("../profile/profile.js"))).openProfile();
  }

  async function openNotifications() {
    await (await lazy(import("../push/settings.js"))).openPushSettings();
    dialog.close();
  }

  const dialog = openDialog(
    t("menu.settings"),
    h("div", { class: "actions" }, h(Button, { action: openProfile }, t("menu.profile")), h(Button, { action: openNotifications }, t("push.title"))),
    toggle("sound"),
    volumeSlider(),
    canVibrate && toggle("vibration"),
    toggle("idleHints"),
    languageChoice(),
    speedChoice(),
    prefersStillness() && h("p", { class: "muted" }, t("settings.still")),
  );
}

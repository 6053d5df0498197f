// The burial chamber opens: its seal comes away, the stone slides, and the diggers are named. Each member sees it once.
import { h } from "preact";
import { dayNames } from "../core/days.js";
import { language, t } from "../core/i18n.js";
import { playSound } from "../sound/sound.js";
import { openDialog } from "../ui/dialog.js";
import { Button } from "../ui/parts.js";
import { diggerList, weekSeal } from "./dig.js";
import "./opening.css";

const MOTES = 14;

/** @type {(opening: ChamberOpening, you: string | null) => void} */
export function showOpening({ monday, diggers }, you) {
  const motes = Array.from({ length: MOTES }, (_, index) => h("i", { style: { "--nth": index } }));
  const leaf = (/** @type {string} */ side) => h("div", { class: `portal-leaf is-${side}` });
  const dialog = openDialog(
    t("dig.chamber"),
    h("div", { class: "opening", "aria-hidden": "true" }, h("div", { class: "portal" }, h("div", { class: "burial" }, motes), leaf("left"), leaf("right")), weekSeal(monday)),
    h(
      "div",
      { class: "opening-words" },
      h("h3", {}, t("dig.together")),
      diggerList(diggers, you),
      h("p", { class: "muted" }, t("dig.sealKept", { week: dayNames(language).week(monday) })),
    ),
    h(Button, { action: () => dialog.close(), kind: "primary", autofocus: true }, t("dig.keep")),
  );
  dialog.classList.add("burial-dialog");
  dialog.addEventListener("pointerdown", () => dialog.getAnimations({ subtree: true }).forEach((animation) => animation.finish()));
  playSound("triumph");
}

// The dialog that lists one's circles and makes a new one.
import { h } from "preact";
import { today } from "../core/days.js";
import { t } from "../core/i18n.js";
import { goTo } from "../core/site.js";
import { api, ensurePlayer, getSession } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { circleNameForm } from "./name-form.js";
import { circleRows, fetchCircles } from "./summary.js";

export async function openCircles() {
  const circles = (await getSession()).player ? await fetchCircles(today()) : [];
  /** @type {Circle | undefined} A second tap, while its page is on the way, must not make another. */
  let made;
  const words = { label: t("circle.new"), action: t("circle.make"), placeholder: t("circle.example") };
  const form = circleNameForm(words, async (name) => {
    await ensurePlayer();
    made ??= /** @type {Circle} */ (await api("POST", "circles", { name }));
    goTo(`c/${made.id}`);
  });
  const dialog = openDialog(
    t("menu.circles"),
    circles.length ? circleRows(circles) : h("p", {}, t("circle.about")),
    h("section", { class: "part" }, form, h("p", { class: "muted" }, t("circle.next"))),
  );
  if (!circles.length) dialog.querySelector("input")?.focus();
  addEventListener("pagehide", () => dialog.close(), { once: true });
}

// The player's name, further devices, and deleting it all.
import { t } from "../core/i18n.js";
import { api, ensurePlayer } from "../net/api.js";
import { ask, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { showNotice } from "../ui/notice.js";
import { linkOffer, offer } from "../ui/offers.js";
import { openDeviceCode } from "./device-code.js";
import { nameForm } from "./name-form.js";

async function deletePlayer() {
  if (!(await ask("profile.delete", true))) return;
  await api("DELETE", "me");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  // Going home would make a new player at once. A new root keeps the old page, whose game is gone, from showing.
  const root = h("main", { id: "page" });
  document.getElementById("page")?.replaceWith(root);
  await showNotice(root, {
    title: t("profile.deleted.title"),
    text: t("profile.deleted.text"),
    tile: "4",
    actions: [linkOffer(t("profile.deleted.again"), "", "primary")],
  });
  root.querySelector("a")?.focus();
}

/** @type {(name: string, ...actions: HTMLElement[]) => HTMLElement} */
const section = (name, ...actions) =>
  h(
    "div",
    { class: "part" },
    h("h3", {}, t(`profile.${name}`)),
    h("p", { class: "muted" }, t(`profile.${name}.about`)),
    h("div", { class: "actions" }, ...actions),
  );

export async function openProfile() {
  const { name } = await ensurePlayer();
  return openDialog(
    t("menu.profile"),
    nameForm(name),
    section(
      "devices",
      offer(t("profile.addDevice"), openDeviceCode, "primary"),
      linkOffer(t("profile.haveCode"), "link"),
    ),
    section("data", offer(t("profile.delete"), deletePlayer, "is-grave")),
  );
}

// Signing out, and deleting the player.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { remember } from "../core/storage.js";
import { api } from "../net/api.js";
import { ask } from "../ui/dialog.js";
import { showDeleted, showNotice } from "../ui/notice.js";
import { LinkButton } from "../ui/parts.js";
import { isLastWayIn } from "./questions.js";

/** @param {(root: HTMLElement) => void} show */
function sayFarewell(show) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  // Going home would make a new player at once. A new root keeps the old page, whose game is gone, from showing.
  const root = Object.assign(document.createElement("main"), { id: "page" });
  document.getElementById("page")?.replaceWith(root);
  show(root);
  root.querySelector("a")?.focus();
}

export async function deletePlayer() {
  if (!(await ask("profile.delete", true))) return;
  remember("deleted", true);
  await api("DELETE", "me");
  sayFarewell(showDeleted);
}

export async function signOut() {
  // Asked afresh, since the other device may have left while this one's list was on show.
  const { devices, recovery } = await api("GET", "me/devices");
  const last = isLastWayIn(devices.length, recovery);
  if (!(await ask(last ? "devices.lastWayIn" : "devices.signOut", last))) return;
  remember("deleted", false);
  await api("DELETE", `me/devices/${devices.find(({ current }) => current)?.id}`);
  const actions = [h(LinkButton, { to: "", kind: "primary" }, t("signedOut.afresh")), h(LinkButton, { to: "link" }, t("signedOut.signIn"))];
  sayFarewell((root) => showNotice(root, { title: t("signedOut.title"), text: t("devices.signedOut"), tile: "4", actions }));
}

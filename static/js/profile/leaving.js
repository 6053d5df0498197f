// Signing out, and deleting the player.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { ask } from "../ui/dialog.js";
import { showNotice } from "../ui/notice.js";
import { LinkButton } from "../ui/parts.js";
import { isLastWayIn } from "./questions.js";

/** @type {(title: string, text: string, ...actions: import("../ui/mount.js").View[]) => void} */
function showFarewell(title, text, ...actions) {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  // Going home would make a new player at once. A new root keeps the old page, whose game is gone, from showing.
  const root = Object.assign(document.createElement("main"), { id: "page" });
  document.getElementById("page")?.replaceWith(root);
  showNotice(root, { title, text, tile: "4", actions });
  root.querySelector("a")?.focus();
}

const afresh = () => h(LinkButton, { to: "", kind: "primary" }, t("signedOut.afresh"));

export async function deletePlayer() {
  if (!(await ask("profile.delete", true))) return;
  await api("DELETE", "me");
  showFarewell(t("profile.deleted.title"), t("profile.deleted.text"), afresh());
}

export async function signOut() {
  // Asked afresh, since the other device may have left while this one's list was on show.
  /** @type {Devices} */
  const { devices, recovery } = await api("GET", "me/devices");
  const last = isLastWayIn(devices.length, recovery);
  if (!(await ask(last ? "devices.lastWayIn" : "devices.signOut", last))) return;
  await api("DELETE", `me/devices/${devices.find(({ current }) => current)?.id}`);
  showFarewell(t("signedOut.title"), t("devices.signedOut"), afresh(), h(LinkButton, { to: "link" }, t("signedOut.signIn")));
}

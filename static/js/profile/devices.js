// The profile's sections for the player's devices and recovery link.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { formatDay, t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { confirmDialog } from "../ui/dialog.js";
import { Button, LinkButton } from "../ui/parts.js";
import { openDeviceCode } from "./device-code.js";
import { signOut } from "./leaving.js";
import { makeRecoveryLink, voidRecoveryLink } from "./recovery.js";
import "../ui/rows.css";
import "./devices.css";

/** @param {Device} device */
const nameOf = ({ label }) => label ?? t("devices.unknown");

/** @param {Device} device */
function whenUsed({ current, seen_at: seenAt, created_at: createdAt }) {
  const moment = seenAt ?? createdAt;
  if (current) return t("devices.current");
  return moment === null ? null : t("devices.seen", { day: formatDay(new Date(moment * 1000)) });
}

/** @type {(device: Device, remove: () => unknown) => import("../ui/mount.js").View} */
const deviceRow = (device, remove) =>
  h(
    "li",
    { key: device.id, class: `row ${device.current ? "is-you" : ""}` },
    h("span", { class: "who" }, h("b", {}, nameOf(device)), h("small", { class: "muted" }, whenUsed(device))),
    device.current
      ? h(Button, { action: signOut }, t("devices.signOut.yes"))
      : h(Button, { action: remove, "aria-label": t("devices.remove", { device: nameOf(device) }) }, t("devices.remove.yes")),
  );

/** @param {{first: Devices}} props Two parts of a dialog. */
export function WaysToSignIn({ first }) {
  const [{ devices, recovery }, setKnown] = useState(first);
  const list = useRef(/** @type {HTMLUListElement | null} */ (null));
  const recoveryButtons = useRef(/** @type {HTMLDivElement | null} */ (null));
  const refresh = () => api("GET", "me/devices").then(setKnown);

  /** @param {Device} device */
  async function remove(device) {
    const text = t("devices.remove.text", { device: nameOf(device) });
    if (!(await confirmDialog({ title: t("devices.remove.title"), text, yes: t("devices.remove.yes"), danger: true }))) return;
    await api("DELETE", `me/devices/${device.id}`).finally(refresh);
    list.current?.focus();
    if (recovery) await voidRecoveryLink("recovery.voidToo").then(refresh);
  }

  async function add() {
    (await openDeviceCode()).addEventListener("close", () => refresh().catch(() => {}));
  }

  async function voidLink() {
    await voidRecoveryLink("recovery.void").then(refresh);
    recoveryButtons.current?.querySelector("button")?.focus();
  }

  const ownFirst = [...devices].sort((one, other) => Number(other.current) - Number(one.current));
  return [
    h(
      "div",
      { class: "part" },
      h("h3", {}, t("profile.devices")),
      h("p", { class: "muted" }, t("profile.devices.about")),
      h("ul", { class: "rows devices", tabindex: -1, "aria-label": t("profile.devices"), ref: list }, ownFirst.map((each) => deviceRow(each, () => remove(each)))),
      h("div", { class: "actions" }, h(Button, { action: add }, t("profile.addDevice")), h(LinkButton, { to: "link" }, t("profile.haveCode"))),
    ),
    h(
      "div",
      { class: "part" },
      h("h3", {}, t("recovery.title")),
      h("p", { class: "muted" }, t(recovery ? "recovery.saved" : "recovery.none")),
      h(
        "div",
        { class: "actions", ref: recoveryButtons },
        h(Button, { action: () => makeRecoveryLink(recovery).then(refresh) }, t(recovery ? "recovery.replace.yes" : "recovery.make")),
        recovery && h(Button, { action: voidLink }, t("recovery.void.yes")),
      ),
    ),
  ];
}

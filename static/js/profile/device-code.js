// The dialog with a code that signs in another device. The code is hidden once it is used or expired.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { pause } from "../core/files.js";
import { t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { findAddresses } from "../share/addresses.js";
import { linkBox } from "../share/link-box.js";
import { openDialog } from "../ui/dialog.js";
import { useLife } from "../ui/hooks.js";
import { Button } from "../ui/parts.js";
import { statusOfCode } from "./questions.js";
import "./profile.css";

const CHECK_MS = 2000;

/** @typedef {{code: DeviceCode, before: Devices, status: ReturnType<typeof statusOfCode>}} Issued */

/** @returns {Promise<Issued>} */
async function issue() {
  const [code, before] = await Promise.all([api("POST", "me/device-codes"), api("GET", "me/devices")]);
  return { code, before, status: "waiting" };
}

/** @param {{first: Issued, addresses: import("../share/addresses.js").Addresses, close: () => void}} props */
function CodeOnShow({ first, addresses, close }) {
  const [issued, setIssued] = useState(first);
  const { code, before, status } = issued;
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));

  useLife(async (signal) => {
    // What had the focus has just gone.
    if (issued !== first) (status === "waiting" ? holder.current?.closest("dialog") : holder.current)?.querySelector("button")?.focus();
    if (status !== "waiting") return;
    const settle = (/** @type {Issued["status"]} */ next) => signal.aborted || next === "waiting" || setIssued({ ...issued, status: next });
    setTimeout(settle, code.seconds * 1000, "void");
    while (await pause(CHECK_MS).then(() => !signal.aborted)) {
      const now = document.hidden ? null : await api("GET", "me/devices").catch(() => null);
      if (now) settle(statusOfCode(code, before, now));
    }
  }, [issued]);

  const part = { class: "part device-code", ref: holder };
  if (status !== "waiting") {
    const used = status === "used";
    const next = h(Button, { kind: "primary", action: used ? close : () => issue().then(setIssued) }, t(`profile.code.${used ? "done" : "renew"}`));
    return h("div", part, h("p", { key: status, role: "alert" }, t(`profile.code.${used ? "used" : "expired"}`)), next);
  }
  return h(
    "div",
    part,
    h("p", {}, t("profile.code.scan")),
    // In the fragment, the code reaches no server's log and no preview bot.
    linkBox(addresses, { path: `link#${code.code}` }),
    h("p", { class: "muted" }, t("profile.code.type")),
    h("p", { class: "code", translate: false }, code.code),
    h("p", { class: "muted" }, t("profile.code.warning", { count: Math.round(code.seconds / 60) })),
  );
}

export async function openDeviceCode() {
  const [addresses, first] = await Promise.all([findAddresses(), issue()]);
  /** @type {HTMLDialogElement} */
  const dialog = openDialog(t("profile.addDevice"), h(CodeOnShow, { first, addresses, close: () => dialog.close() }));
  return dialog;
}

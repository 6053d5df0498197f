// A code that signs one more device in as this player.
import { t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { fill, h } from "../ui/dom.js";
import { findAddresses } from "../share/addresses.js";
import { linkBox } from "../share/link-box.js";
import { offer } from "../ui/offers.js";
import "./profile.css";

export async function openDeviceCode() {
  const addresses = await findAddresses();
  const holder = h("div", { class: "part device-code" });
  let expiry = 0;

  function expire() {
    const renew = offer(t("profile.code.renew"), issue, "primary");
    fill(holder, h("p", { role: "alert" }, t("profile.code.expired")), renew);
    renew.focus();
  }

  async function issue() {
    const { code, seconds } = await api("POST", "me/device-codes");
    expiry = window.setTimeout(expire, seconds * 1000);
    fill(
      holder,
      h("p", {}, t("profile.code.scan")),
      // In the fragment, the code reaches no server's log and no preview bot.
      linkBox(addresses, { path: `link#${code}` }),
      h("p", { class: "muted" }, t("profile.code.type")),
      h("p", { class: "code", translate: "no" }, code),
      h("p", { class: "muted" }, t("profile.code.warning", { count: Math.round(seconds / 60) })),
    );
    holder.closest("dialog")?.querySelector("button")?.focus();
  }

  await issue();
  openDialog(t("profile.addDevice"), holder).addEventListener("close", () => clearTimeout(expiry));
}

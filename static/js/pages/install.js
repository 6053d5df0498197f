// The page `/install`: how to put the game on an iPhone's home screen, and where that icon then starts.
//
// Before iOS 17.2 the icon starts with none of the browser's cookies. It keeps this page's address, though, since
// this page's manifest names no other. So the fragment carries a device code, which the first start spends.
import { h } from "preact";
import { showAddress } from "../core/address.js";
import { t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { recall, remember } from "../core/storage.js";
import { api, ApiError, getSession } from "../net/api.js";
import { openPushSettings } from "../push/settings.js";
import { Tile } from "../ui/parts.js";
import { showSheet } from "../ui/sheet.js";

const play = () => location.replace(siteUrl(location.search));

/** @param {HTMLElement} root Signs the app in, and offers the notifications that it was installed for. */
async function startFirstTime(root) {
  const code = location.hash.slice(1);
  const hasLapsed = (/** @type {unknown} */ error) => (error instanceof ApiError && error.code === "bad_code" ? null : Promise.reject(error));
  const isKnown = !code || (await getSession()).player || (await api("POST", "devices", { code }).catch(hasLapsed));
  remember("appStarted", true);
  if (!isKnown) return location.replace(siteUrl("link"));
  showSheet(root, { title: t("title"), kind: "install" }, h(Tile, { kind: "*", size: 72 }));
  (await openPushSettings()).addEventListener("close", play);
}

/** @param {HTMLElement} root */
export default async function installPage(root) {
  if ("standalone" in navigator && navigator.standalone) return recall("appStarted", false) ? play() : startFirstTime(root);
  if ((await getSession()).player) showAddress(`install#${(await api("POST", "me/device-codes")).code}`);
  const steps = ["push.home.share", "push.home.add", "push.home.open"].map((key) => h("li", {}, t(key)));
  showSheet(root, { title: t("push.home.title"), kind: "install" }, h(Tile, { kind: "*", size: 72 }), h("ol", {}, steps), h("p", { class: "muted" }, t("push.home.same")));
}

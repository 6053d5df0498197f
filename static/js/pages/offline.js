// The page that the service worker shows, at any address, while the server can't be reached.
import { h } from "preact";
import { showAddress } from "../core/address.js";
import { reloadWhenBack } from "../core/files.js";
import { t } from "../core/i18n.js";
import { pathOf } from "../core/site.js";
import { showNotice } from "../ui/notice.js";
import { Button } from "../ui/parts.js";
import { openMenu } from "./open-menu.js";

/** @param {HTMLElement} root */
export default function offlinePage(root) {
  // At its own address, a reload would only bring it back.
  if (pathOf(location.href)?.toLowerCase().startsWith("offline")) showAddress("");
  showNotice(root, { title: t("offline.title"), text: t("offline.text"), tile: "3", actions: [h(Button, { action: () => openMenu() }, t("menu"))] });
  reloadWhenBack();
}

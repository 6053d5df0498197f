// Handing a link to a friend.
import { t } from "../core/i18n.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { findAddresses } from "./addresses.js";
import { linkBox } from "./link-box.js";
import { copyLink, offerShareSheet } from "./send.js";

/**
 * Opens the device's share sheet, or else copies. A dialog shows the link where neither works,
 * and where this page's own address would be of no use to a friend.
 * @param {{path: string, title: string, text?: string}} link `path` is relative to the site's root
 */
export async function share({ path, title, text }) {
  const addresses = await findAddresses();
  if (addresses.kind === "own") {
    const link = { url: addresses.roots[0] + path, title, text };
    if ((await offerShareSheet(link)) || (await copyLink(link))) return;
  }
  openDialog(t("share"), text && h("p", { class: "quotation" }, text), linkBox(addresses, { path, title, text }));
}

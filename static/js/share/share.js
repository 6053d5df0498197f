// Handing a link to a friend. Import this ahead of the tap, since WebKit forgets a gesture that waits for a file.
import { lazy } from "../core/lazy.js";
import { findAddresses, linkTo } from "./addresses.js";
import { refreshInvitation } from "./invitation.js";
import { copyLink, offerShareSheet } from "./send.js";

/**
 * Opens the device's share sheet, or else copies. A dialog shows the link where neither works,
 * and where this page's own address would be of no use to a friend.
 * @param {{path: string, title: string, text?: string}} link `path` is relative to the site's root
 */
export async function share({ path, title, text }) {
  const [addresses] = await Promise.all([findAddresses(), refreshInvitation()]);
  if (addresses.kind === "own") {
    const link = { url: linkTo(addresses.roots[0], path), title, text };
    if ((await offerShareSheet(link)) || (await copyLink(link))) return;
  }
  (await lazy(import("./link-dialog.js"))).openLinkDialog(addresses, { path, title, text });
}

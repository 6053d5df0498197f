// Sharing a link with a friend. Import this ahead of the tap, since WebKit forgets a gesture that waits for a file.
import { lazy } from "../core/lazy.js";
import { findAddresses, linkTo } from "./addresses.js";
import { mayShare } from "./invitation.js";
import { copyLink, offerShareSheet } from "./send.js";

/** @typedef {{path: string, title: string, text?: string}} Link `path` is relative to the site's root */

/**
 * A dialog shows the link where `send` fails. It also does where this page's own address would be of no use to a friend, and says why.
 * @type {(link: Link, addresses: import("./addresses.js").Addresses, send: (link: import("./send.js").Link) => Promise<boolean>) => Promise<void>}
 */
async function passOn(link, addresses, send) {
  const { path, title, text } = link;
  if (addresses.kind === "own" && (await send({ url: linkTo(addresses.roots[0], path), title, text }))) return;
  (await lazy(import("./link-dialog.js"))).openLinkDialog(addresses, link);
}

/** @type {(link: Link, addresses?: import("./addresses.js").Addresses) => Promise<void>} Copies a link with its text. */
export async function copy(link, addresses) {
  if (await mayShare()) await passOn(link, addresses ?? (await findAddresses()), copyLink);
}

/** @param {Link} link Opens the device's share sheet, or else copies. */
export async function share(link) {
  if (await mayShare()) await passOn(link, await findAddresses(), async (whole) => (await offerShareSheet(whole)) || copyLink(whole));
}

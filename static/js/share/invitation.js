// On a private site, each link that a member shares carries the invitation.
import { api } from "../net/api.js";

// The page's address for previews has it already, so a first screen need not ask.
const ownAddress = document.querySelector('meta[property="og:url"]')?.getAttribute("content") ?? "";
let invitation = new URLSearchParams(ownAddress.split("?")[1]).get("invite");

/** The host may have voided it since this page was opened. */
export async function refreshInvitation() {
  if (invitation) invitation = (await api("GET", "site").catch(() => null))?.invitation ?? invitation;
}

/** @param {string} path a device's code admits by itself, so its link is left alone */
export function withInvitation(path) {
  if (!invitation || path.startsWith("link")) return path;
  return path.replace(/^[^#]*/, (address) => `${address}${address.includes("?") ? "&" : "?"}invite=${invitation}`);
}

// On a private site, each link that a member shares carries the invitation.
import { api } from "../net/api.js";
import { isSignInLink, withParameter } from "./query.js";

// The page's address for previews has it already, so a first screen need not ask.
const ownAddress = document.querySelector('meta[property="og:url"]')?.getAttribute("content") ?? "";
let invitation = new URLSearchParams(ownAddress.split("?")[1]).get("invite");

/** WebKit forgets a tap after a second, and the others after five. */
const LONGEST_WAIT_MS = navigator.vendor.startsWith("Apple") ? 600 : 4000;

/** The host may have voided it since this page was opened. On a slow link, the answer serves the next time. */
export async function refreshInvitation() {
  if (!invitation) return;
  const asking = api("GET", "site").then((site) => (invitation = site.invitation ?? invitation), () => {});
  await Promise.race([asking, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
}

/** @param {string} path */
export const withInvitation = (path) => (invitation && !isSignInLink(path) ? withParameter(path, `invite=${invitation}`) : path);

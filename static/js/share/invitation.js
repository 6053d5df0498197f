// On a private site, each link that a member shares carries the invitation.
import { api } from "../net/api.js";
import { isSignInLink, withParameter } from "./query.js";

// The page's address for previews has it already, so a first screen need not ask.
const ownAddress = document.querySelector('meta[property="og:url"]')?.getAttribute("content") ?? "";
let invitation = new URLSearchParams(ownAddress.split("?")[1]).get("invite");

/** The host may have voided it since this page was opened. */
export async function refreshInvitation() {
  if (invitation) invitation = (await api("GET", "site").catch(() => null))?.invitation ?? invitation;
}

/** @param {string} path */
export const withInvitation = (path) => (invitation && !isSignInLink(path) ? withParameter(path, `invite=${invitation}`) : path);

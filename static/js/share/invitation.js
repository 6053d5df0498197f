// On a private site, each link that a member shares carries the invitation, which the host may void at any time.
import { invitation, setInvitation } from "../core/address.js";
import { pause } from "../core/files.js";
import { t } from "../core/i18n.js";
import { api, ApiError } from "../net/api.js";
import { keepFresh } from "../net/fresh.js";
import { toast } from "../ui/toast.js";
import { isSignInLink, withParameter } from "./query.js";

const REFRESH_MS = 10_000;
/** Browsers forget a tap after five seconds. WebKit lets a page copy only after a short timer, and never after an answer. */
const [LONGEST_WAIT_MS, WEBKIT_WAIT_MS] = [4000, 400];

/** Fires `change` when the invitation has been replaced. */
export const invitationEvents = new EventTarget();
/** A guest whose invitation was voided is given no other. */
let turnedAway = false;

async function refresh() {
  try {
    const [known, { invitation: current }] = [invitation, await api("GET", "site")];
    turnedAway = false;
    setInvitation(current);
    if (current) keepInvitationFresh();
    if (current !== known) invitationEvents.dispatchEvent(new Event("change"));
  } catch (error) {
    turnedAway ||= error instanceof ApiError && error.code === "not_invited";
  }
}

/** @type {unknown} */
let refreshing;

/** For a page that has a link on show. Even an open site may turn private meanwhile. */
export const keepInvitationFresh = () => (refreshing ??= keepFresh(refresh, REFRESH_MS));

/** Keeps the current invitation in the address bar. Call it once, when the page starts. */
export function followInvitation() {
  setInvitation(invitation);
  if (invitation) keepInvitationFresh();
}

/**
 * Brings the invitation up to date before a link leaves the page. On a slow connection the last one known must do.
 * @returns {Promise<boolean>} whether there is a link that works; if not, the player has been told
 */
export async function mayShare() {
  const refreshed = refresh();
  await (navigator.vendor.startsWith("Apple") ? pause(WEBKIT_WAIT_MS) : Promise.race([refreshed, pause(LONGEST_WAIT_MS)]));
  if (turnedAway) toast(t("error.notInvited"));
  return !turnedAway;
}

/** @param {string} path */
export const withInvitation = (path) => (invitation && !isSignInLink(path) ? withParameter(path, `invite=${invitation}`) : path);

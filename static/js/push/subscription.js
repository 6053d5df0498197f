// This device's subscription, in the browser and on the server.
import { language } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { remember } from "../core/storage.js";
import { api, ensurePlayer, getSession } from "../net/api.js";
import { followWaiting, thisPage } from "../waiting/list.js";
import { callsOn, pageOf } from "../waiting/words.js";
import { recallPush } from "./device.js";

/** @type {PushChoices} */
export const USUAL = { kinds: ["turn", "call_out", "rematch", "result", "warning", "race"], reminder_hour: null };

/** Changes reach the server in the order in which they were made. */
let queue = Promise.resolve();
const inTurn = (/** @type {() => Promise<void>} */ change) => (queue = queue.then(change, change));

async function subscribed() {
  const { pushManager } = await navigator.serviceWorker.ready;
  const [key, old] = [(await api("GET", "site")).push_key, await pushManager.getSubscription()];
  const subscribe = () => pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: key });
  // One that was made for another key, before the site's database was replaced, is in the way.
  return subscribe().catch((error) => (old && error.name === "InvalidStateError" ? old.unsubscribe().then(subscribe) : Promise.reject(error)));
}

/** @param {PushSubscription | null} subscription @returns all that the server knows of this device, beside its choices */
const factsOf = (subscription) => ({
  .../** @type {{endpoint: string, keys: {p256dh: string, auth: string}}} */ (subscription?.toJSON()),
  language,
  timezone: Intl.DateTimeFormat().resolvedOptions().timeZone,
});

/** @param {PushChoices} choices The browser must have given its permission. */
export const choose = (choices) =>
  inTurn(async () => {
    await ensurePlayer();
    const facts = factsOf(await subscribed());
    await api("PUT", "me/push", { ...facts, ...choices });
    remember("push", { choices, sent: JSON.stringify(facts) });
  });

export const turnOff = () =>
  inTurn(async () => {
    await api("DELETE", "me/push");
    remember("push", null);
    await (await (await navigator.serviceWorker.ready).pushManager.getSubscription())?.unsubscribe();
  });

/** Tells the server of a new language, time zone or address, and takes down notifications that no longer hold. */
export async function followDevice() {
  const [known, registration] = [recallPush(), await navigator.serviceWorker.ready];
  if (!known) return;
  if (Notification.permission !== "granted") return turnOff();
  followWaiting(async (items) => {
    if (!items.length) return;
    const unplayed = items.some((item) => item.kind === "tomb" && item.progress === "new");
    const open = [...callsOn(items, "").map(pageOf), ...(unplayed ? ["daily"] : [])].map(siteUrl);
    const holds = (/** @type {string} */ url) => open.includes(url) && (document.hidden || url !== siteUrl(thisPage()));
    for (const shown of await registration.getNotifications()) if (!holds(shown.data)) shown.close();
  });
  const facts = factsOf(await registration.pushManager.getSubscription());
  if (JSON.stringify(facts) === known.sent) return;
  const { player } = await getSession();
  // The server drops an address that has lapsed. If it dropped a good one, the player has signed out or left.
  const isWanted = player && (facts.endpoint !== JSON.parse(known.sent).endpoint || (await api("GET", "me/push")).choices);
  if (isWanted) await choose(known.choices);
  else remember("push", null);
}

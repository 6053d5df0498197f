// What this browser can do about notifications, and what it remembers of them. Every page loads this much.
import { lazy } from "../core/lazy.js";
import { recall } from "../core/storage.js";
import { followWaiting } from "../waiting/list.js";
import { callsOn } from "../waiting/words.js";

/** Only Apple's phones and tablets have `standalone` as well as a touch screen. They notify only from the home screen. */
export const needsHomeScreen = () => isSecureContext && "standalone" in navigator && !navigator.standalone && navigator.maxTouchPoints > 0;

export const canNotify = () => "PushManager" in window && "Notification" in window;

/** @returns {{choices: PushChoices, sent: string} | null} what the server was last told, while notifications are on */
export const recallPush = () => recall("push", null);

/** Keeps the installed app's badge and the server's subscription true. */
export async function keepPushCurrent() {
  followWaiting((items) => items.length && navigator.setAppBadge?.(callsOn(items, "").length).catch(() => {}));
  if (recallPush()) await (await lazy(import("./subscription.js"))).followDevice();
}

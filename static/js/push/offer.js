// The one offer of notifications: a button on the first screen where they would be of use.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { recall, remember } from "../core/storage.js";
import { useLife } from "../ui/hooks.js";
import { attempt } from "../ui/toast.js";
import { canNotify, needsHomeScreen, recallPush } from "./device.js";
import "./offer.css";

const settings = () => lazy(import("./settings.js"));

/** @param {{about: "turn" | "daily", moment: string}} props It is offered for one `moment`, and never for another. */
export function PushOffer({ about, moment }) {
  const [shown, setShown] = useState(false);
  useLife(async () => {
    const isDue = !recallPush() && recall("pushOffered", moment) === moment;
    const possible = isDue && (needsHomeScreen() || (canNotify() && Notification.permission !== "denied" && (await navigator.serviceWorker.getRegistration())));
    setShown(Boolean(possible));
  }, [moment]);
  // On a small screen it may lie below the fold, and then it has not been offered yet.
  const button = useRef(/** @type {HTMLButtonElement | null} */ (null));
  useLife((signal) => {
    const watcher = new IntersectionObserver((seen) => seen.some(({ intersectionRatio }) => intersectionRatio >= 0.5) && remember("pushOffered", moment), { threshold: 0.5 });
    if (button.current) watcher.observe(button.current);
    signal.addEventListener("abort", () => watcher.disconnect());
  }, [shown]);

  async function accept() {
    if (needsHomeScreen()) return (await settings()).openPushSettings();
    // Before anything is loaded, or WebKit would forget the tap.
    if ((await Notification.requestPermission()) === "granted") await (await settings()).acceptOffer(about === "daily");
    remember("pushOffered", "answered");
    setShown(false);
  }

  return shown && h("button", { type: "button", class: "button push-offer", ref: button, onClick: attempt(accept) }, t(about === "turn" ? "push.offer.turn" : "push.offer.daily"));
}

/** @param {{date: string, streak: number}} props On the last card of a player's second daily, or of any later one. */
export function ReminderOffer({ date, streak }) {
  useLife(() => remember("firstDaily", recall("firstDaily", date)));
  return (streak > 1 || recall("firstDaily", date) !== date) && h(PushOffer, { about: "daily", moment: date });
}

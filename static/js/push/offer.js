// The one offer of notifications: a button on the first screen where they would be of use.
import { h } from "preact";
import { useState } from "preact/hooks";
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { recall, remember } from "../core/storage.js";
import { useLife } from "../ui/hooks.js";
import { Button } from "../ui/parts.js";
import { useSight } from "../ui/sight.js";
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
  const buttonRef = useSight(0.5, () => remember("pushOffered", moment), [shown]);

  async function accept() {
    if (needsHomeScreen()) return (await settings()).openPushSettings();
    // Before anything is loaded, or WebKit would forget the tap.
    if ((await Notification.requestPermission()) === "granted") await (await settings()).acceptOffer(about === "daily");
    remember("pushOffered", "answered");
    setShown(false);
  }

  return shown && h(Button, { action: accept, kind: "push-offer", buttonRef }, t(about === "turn" ? "push.offer.turn" : "push.offer.daily"));
}

/** @param {{date: string, streak: number}} props On the last card of a player's second daily, or of any later one. */
export function ReminderOffer({ date, streak }) {
  useLife(() => remember("firstDaily", recall("firstDaily", date)));
  return (streak > 1 || recall("firstDaily", date) !== date) && h(PushOffer, { about: "daily", moment: date });
}

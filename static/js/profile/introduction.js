// What a last card may ask: a newcomer's name, or after three days, to save a recovery link.
import { h } from "preact";
import { useState } from "preact/hooks";
import { today } from "../core/days.js";
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { recall, remember } from "../core/storage.js";
import { api } from "../net/api.js";
import { useAnswer } from "../ui/hooks.js";
import { Button } from "../ui/parts.js";
import { useSight } from "../ui/sight.js";
import { NameForm } from "./name-form.js";
import { playedBefore } from "./namesakes.js";
import { isLastWayIn } from "./questions.js";
import "./introduction.css";

/** @typedef {{player: Player, handle?: import("preact").Ref<import("./name-form.js").NameHandle>}} Subject */

/** @type {(player: Player, occasion: string) => Promise<boolean>} False once they have chosen a name, or been asked elsewhere. */
async function needsName(player, occasion) {
  const asked = recall("introduced", { player: "", occasion: "" });
  if (asked.player === player.id && asked.occasion !== occasion) return false;
  const day = await api("GET", `today?date=${today()}`).catch(() => null);
  if (!day || day.named) return false;
  remember("introduced", { player: player.id, occasion });
  return true;
}

/** @param {Subject} props */
function NameQuestion({ player, handle }) {
  const [name, onSaved] = useState(player.name);
  const label = h("span", { "aria-live": "polite" }, t("name.appearsAs", { name }));
  return h("div", { class: "introduction" }, h(NameForm, { name, label, savesOnLeaving: true, onSaved, handle }), playedBefore());
}

/** @type {(player: Player, occasion: string) => Promise<boolean>} True on one occasion, for a regular who has only this device. */
async function needsRecovery(player, occasion) {
  const offered = recall("recoveryOffered", { player: "", occasion: "" });
  if (offered.player === player.id && offered.occasion !== occasion) return false;
  const { regular, devices, recovery } = await api("GET", "me/devices");
  const needed = regular && isLastWayIn(devices.length, recovery);
  if (regular && !needed) noteOffer(player, occasion);
  return needed;
}

/** @type {(player: Player, occasion: string) => void} */
const noteOffer = (player, occasion) => remember("recoveryOffered", { player: player.id, occasion });

/** @param {{player: Player, occasion: string}} props */
function RecoveryOffer({ player, occasion }) {
  const [saved, setSaved] = useState(false);
  const text = useSight(0.95, () => noteOffer(player, occasion));
  // Once there is a link, the button replaces it.
  const save = async () => (await lazy(import("./recovery.js"))).makeRecoveryLink(saved).then(() => setSaved(true));
  const button = h(Button, { action: save }, t(saved ? "recovery.replace.yes" : "recovery.make"));
  return h("div", { class: "introduction is-recovery" }, h("p", { ref: text }, t(saved ? "recovery.saved" : "recovery.offer")), button);
}

/**
 * One question at most, and each on one occasion alone, however often that is opened.
 * @param {Subject & {occasion: string, asksName?: boolean}} props `occasion` is the game's or the race's id
 */
export function Introduction({ occasion, asksName = true, ...subject }) {
  async function choose() {
    if (asksName && (await needsName(subject.player, occasion))) return "name";
    return (await needsRecovery(subject.player, occasion)) ? "recovery" : "";
  }
  const [question] = useAnswer(choose, "");
  return question === "name" ? h(NameQuestion, subject) : question ? h(RecoveryOffer, { player: subject.player, occasion }) : null;
}

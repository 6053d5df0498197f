// Shows a newcomer, with their first result, the made-up name that friends see, and lets them change it.
import { createRef, h } from "preact";
import { useState } from "preact/hooks";
import { today } from "../core/days.js";
import { t } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";
import { api } from "../net/api.js";
import { useAnswer } from "../ui/hooks.js";
import { toNode } from "../ui/mount.js";
import { NameForm } from "./name-form.js";
import { playedBefore } from "./namesakes.js";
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

/** @param {Subject & {occasion: string}} props `occasion` is the game's or race's id. It alone asks, however often it is opened. */
export function Introduction({ occasion, ...subject }) {
  const [needed] = useAnswer(() => needsName(subject.player, occasion), false);
  return needed ? h(NameQuestion, subject) : null;
}

/** @type {(player: Player, occasion: string) => Promise<{element: Node, flush: () => Promise<void>} | null>} For hand-built screens. */
export async function introduction(player, occasion) {
  if (!(await needsName(player, occasion))) return null;
  const handle = createRef();
  return { element: toNode(h(NameQuestion, { player, handle })), flush: () => handle.current.flush() };
}

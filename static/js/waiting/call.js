// The notice: a plaque on every page's cornice, which links to the most urgent thing waiting for the player elsewhere.
import { h } from "preact";
import { tellEnding } from "../core/ending.js";
import { t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { callSlot } from "../ui/call-slot.js";
import { ICONS } from "../ui/icons.js";
import { mount } from "../ui/mount.js";
import { Icon } from "../ui/parts.js";
import { sentences } from "../ui/sentences.js";
import { callsHere, dismiss } from "./list.js";
import { isUrgent, keyOf, pageOf, phraseOf } from "./words.js";
import "./call.css";

/** @param {import("./words.js").Row} item @returns its words, with each name in an element that cuts a long one short */
export function sentenceOf(item) {
  if (item.kind === "result") return sentences(tellEnding(item.game).news);
  const [key, values] = phraseOf(item);
  const marked = Object.entries(values).map(([name, value]) => [name, typeof value === "string" ? `<${name}>` : value]);
  const parts = t(key, Object.fromEntries(marked)).split(/\u2068?<(\w+)>\u2069?/);
  return parts.map((part, index) => (index % 2 ? h("bdi", {}, String(values[part])) : part));
}

/** @param {import("./words.js").Row} item */
const plaque = (item) =>
  h(
    "div",
    { key: keyOf(item), class: `plaque ${isUrgent(item) ? "is-pressing" : ""}` },
    h("a", { class: "call", href: siteUrl(pageOf(item)) }, h("span", {}, ...sentenceOf(item))),
    h("button", { type: "button", "aria-label": t("waiting.dismiss"), title: t("waiting.dismiss"), onClick: () => dismiss(item) }, h(Icon, { path: ICONS.close })),
  );

/** Draws the most pressing one. */
export const showCall = () => mount(callSlot, callsHere().slice(0, 1).map(plaque));

// The frame of a page that has no board: its title, back arrow and body.
import { h } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { t } from "../core/i18n.js";
import { isolate } from "../core/phrases.js";
import { wayBack } from "../core/way-back.js";
import { callSlot } from "./call-slot.js";
import { ICONS } from "./icons.js";
import { Embed, mount } from "./mount.js";
import { Icon, LinkButton } from "./parts.js";
import "./parts.css";
import "./sheet.css";
import "./rows.css";

/** @typedef {import("./mount.js").View} View */

/** @param {{otherwise?: string}} props where it leads if no page of this site led here: by default, to the current game */
export function BackLink({ otherwise = "" }) {
  const to = wayBack() ?? otherwise;
  const label = t(/^(g\/\w+)?$/.test(to) ? "back.game" : "back");
  return h(LinkButton, { class: "icon-button", to, "aria-label": label, title: label }, h(Icon, { path: ICONS.back }));
}

/** @param {string} title */
export function nameDocument(title) {
  document.title = `${isolate(title)} · ${t("title")}`;
}

/** @param {{title: string, kind: string, tool?: View, children?: View}} props `kind` is a class; `tool` sits beside the title */
export function Sheet({ title, kind, tool, children }) {
  useLayoutEffect(() => nameDocument(title), [title]);
  return h(
    "div",
    { class: `sheet ${kind}` },
    h(Embed, { node: callSlot }),
    h("div", { class: "cornice" }),
    h(
      "div",
      { class: "tablet" },
      h("div", { class: "sheet-head" }, h(BackLink, null), h("h1", { tabindex: -1 }, title), tool),
      h("div", { class: "sheet-body" }, children),
    ),
  );
}

/** @type {(root: HTMLElement, view: View) => void} Draws a page, or draws it again. The view holds a `Sheet`. */
export function showPage(root, view) {
  const before = root.firstChild;
  mount(root, view);
  // Another screen took the focus away with it, and a screen reader should hear what came instead.
  if (before && before !== root.firstChild) root.querySelector("h1")?.focus();
}

/** @type {(root: HTMLElement, sheet: {title: string, kind: string, tool?: View}, ...content: View[]) => void} Another `kind` is another page. */
export const showSheet = (root, sheet, ...content) => showPage(root, h(Sheet, { key: sheet.kind, ...sheet }, ...content));

// Modal dialogs.
import { createRef, h } from "preact";
import { t } from "../core/i18n.js";
import { ICONS } from "./icons.js";
import { mount, unmount } from "./mount.js";
import { IconButton } from "./parts.js";
import { isRepeat } from "./tap-guard.js";
import "./dialog.css";
import "./parts.css";

const SCROLLING_KEYS = ["ArrowUp", "ArrowDown", "PageUp", "PageDown", "Home", "End"];

let dialogCount = 0;

/**
 * Opens a dialog. Its button, Escape and a tap outside close it; it then leaves the document.
 * @param {string | {title: string, tool: import("./mount.js").View}} head `tool` sits beside the title
 * @param {...import("./mount.js").View} content what changes while it is open is a component with state of its own
 * @returns {HTMLDialogElement} call `close()` on it, or listen for `close`
 */
export function openDialog(head, ...content) {
  const { title, tool } = typeof head === "string" ? { title: head, tool: null } : head;
  const titleId = `dialog-title-${++dialogCount}`;
  const dialog = Object.assign(document.createElement("dialog"), { className: "dialog tablet" });
  dialog.setAttribute("aria-labelledby", titleId);
  const body = createRef();
  // The focus starts in the head, from where these keys would have nothing to scroll.
  const onKeyDown = (/** @type {KeyboardEvent} */ { key }) => SCROLLING_KEYS.includes(key) && body.current.focus();
  const closer = h(IconButton, { path: ICONS.close, label: t("close"), action: () => dialog.close(), autofocus: Boolean(tool) });
  document.body.append(dialog);
  mount(dialog, [
    h("div", { class: "dialog-head", onKeyDown }, h("h2", { id: titleId }, title), tool, closer),
    h("div", { class: "dialog-body", role: "group", "aria-labelledby": titleId, tabindex: 0, ref: body }, ...content),
  ]);
  // The press must start outside too: the tap that opened the dialog may end on its backdrop, or be a double one.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => (pressedOutside = event.target === dialog && !isRepeat(event)));
  dialog.addEventListener("click", ({ target }) => pressedOutside && target === dialog && dialog.close());
  dialog.addEventListener("close", () => {
    const toasts = dialog.querySelector("#toasts");
    if (toasts) document.body.append(toasts);
    dialog.remove();
    unmount(dialog);
  });
  dialog.showModal();
  return dialog;
}

/**
 * Asks a yes-or-no question. Closing the dialog means no.
 * @param {{title: string, text: string, more?: import("./mount.js").View, yes: string, no?: string, danger?: boolean}} question
 * @returns {Promise<boolean>}
 */
export function confirmDialog({ title, text, more, yes, no = t("cancel"), danger = false }) {
  const agree = h("button", { class: `button ${danger ? "danger" : "primary"}`, onClick: () => dialog.close("yes") }, yes);
  const dialog = openDialog(
    title,
    h("p", {}, text),
    more,
    h(
      "div",
      { class: "actions" },
      h("button", { class: "button", autofocus: true, onClick: () => dialog.close() }, no),
      agree,
    ),
  );
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")));
}

/** @type {(topic: string, danger?: boolean) => Promise<boolean>} Asks the question whose strings begin with `topic`. */
export function ask(topic, danger) {
  const [title, text, yes, no] = ["title", "text", "yes", "no"].map((part) => t(`${topic}.${part}`));
  return confirmDialog({ title, text, yes, no, danger });
}

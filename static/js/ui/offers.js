// A button that does something, and a link that looks like one.
import { siteUrl } from "../core/site.js";
import { h } from "./dom.js";
import { attempt } from "./toast.js";

/** @type {(label: string, action: () => unknown, kind?: string) => HTMLElement} */
export const offer = (label, action, kind = "") =>
  h("button", { type: "button", class: `button ${kind}`, onclick: attempt(action) }, label);

/** @type {(label: string, path: string, kind?: string) => HTMLElement} */
export const linkOffer = (label, path, kind = "") => h("a", { class: `button ${kind}`, href: siteUrl(path) }, label);

// Building the board's and its frame's elements by hand. Strings always become text, never markup.
import { unmount } from "./mount.js";

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * `h("button", { class: "button", onclick: play }, "Play")`. A function is a listener;
 * true is an empty attribute; false, null and undefined are left out, among the children too.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value || value === 0 || value === "") element.setAttribute(name, String(value));
  }
  return fill(element, ...children);
}

/**
 * Replaces an element's children.
 * @template {Element} E
 * @param {E} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  unmount(element);
  element.replaceChildren(.../** @type {(Node | string)[]} */ (children.filter(Boolean)));
  return element;
}

/** @type {WeakMap<Element, string>} The page can't be asked, since a translator may have rewritten it. */
const written = new WeakMap();

/** @type {(element: Element, text: string) => void} Sets text that has changed. Use nothing else on that element. */
export function write(element, text) {
  if (written.get(element) === text) return;
  written.set(element, text);
  // In place, it spares the styles a second look. A translator leaves elements where the text was.
  const node = element.firstChild;
  if (text && node instanceof Text && !node.nextSibling) node.data = text;
  else element.textContent = text;
}

/**
 * Sets CSS variables, named without their dashes.
 * @param {HTMLElement} element
 * @param {Record<string, string | number>} variables
 */
export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, String(value));
}

/**
 * A decorative line icon.
 * @param {string} path SVG path data in a 24 × 24 box
 */
export function icon(path) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("class", "icon");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(namespace, "path")).setAttribute("d", path);
  return svg;
}

/**
 * A round button with an icon and no visible text.
 * @param {string} path
 * @param {string} label
 * @param {(event: MouseEvent) => void} onclick
 */
export const iconButton = (path, label, onclick) =>
  h("button", { type: "button", class: "icon-button", "aria-label": label, title: label, onclick }, icon(path));

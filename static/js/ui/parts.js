// The small pieces of every view: icons, buttons, links that look like buttons, and pictures.
import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { keepPainted, sprite } from "../art/sprites.js";
import { siteUrl } from "../core/site.js";
import { attempt } from "./toast.js";

/** @typedef {{children?: import("./mount.js").View, [attribute: string]: unknown}} Attributes Any others go to the element. */

/** @param {{path: string}} props A decorative line icon, from SVG path data in a 24 × 24 box. */
export const Icon = ({ path }) => h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" }, h("path", { d: path }));

/**
 * Its action runs one at a time, across redraws too, and a failure becomes a toast.
 * @param {{action: () => unknown, kind?: string, buttonRef?: import("preact").Ref<HTMLButtonElement>} & Attributes} props
 *   `kind` adds to the class "button", and `class` replaces it
 */
export function Button({ action, kind = "", buttonRef, ...attributes }) {
  const latest = useRef(action);
  latest.current = action;
  const [onClick] = useState(() => attempt(() => latest.current()));
  return h("button", { type: "button", class: `button ${kind}`, onClick, ref: buttonRef, ...attributes });
}

/** @param {{path: string, label: string, action: () => unknown} & Attributes} props A round button with no visible text. */
export const IconButton = ({ path, label, ...attributes }) =>
  h(Button, { class: "icon-button", "aria-label": label, title: label, ...attributes }, h(Icon, { path }));

/** @param {{to: string, kind?: string} & Attributes} props `to` is relative to the site's root */
export const LinkButton = ({ to, kind = "", ...attributes }) => h("a", { class: `button ${kind}`, href: siteUrl(to), ...attributes });

/** @param {{paint: (canvas: HTMLCanvasElement) => void, inputs: unknown[]} & Attributes} props Painted again when `inputs` change. */
export function Canvas({ paint, inputs, ...attributes }) {
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const latest = useRef(/** @type {typeof paint | null} */ (null));
  useLayoutEffect(() => {
    const [element, isNew] = [/** @type {HTMLCanvasElement} */ (canvas.current), !latest.current];
    latest.current = paint;
    if (isNew) return keepPainted(element, () => latest.current?.(element));
    element.getContext("2d")?.clearRect(0, 0, element.width, element.height);
    paint(element);
  }, inputs);
  return h("canvas", { ref: canvas, ...attributes });
}

/**
 * A decorative picture of a tile, for use outside the board.
 * @param {{kind: string, size: number}} props `kind` is a glyph's digit, "*" or "warp". A stylesheet may show it under `size` pixels.
 */
export function Tile({ kind, size }) {
  // Twice the size at least, so that it survives a zoom.
  const pixels = Math.round(size * Math.max(2, devicePixelRatio));
  const paint = (/** @type {HTMLCanvasElement} */ canvas) => canvas.getContext("2d")?.drawImage(sprite(kind, pixels), 0, 0);
  const style = { "--size": `${size}px` };
  return h(Canvas, { paint, inputs: [kind, pixels], class: "tile-image", width: pixels, height: pixels, style, "aria-hidden": "true" });
}

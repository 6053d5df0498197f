// An amulet's picture, and where it belongs.
import { h } from "preact";
import { fetchFile } from "../core/files.js";
import { t } from "../core/i18n.js";
import { Canvas } from "../ui/parts.js";
import { paintAmulet, paintOutline } from "./paint.js";
import { SETS } from "./sets.js";
import "./amulet.css";

/** @typedef {import("./paint.js").Shape} Shape */

/** @type {Record<string, Promise<Record<string, Shape>>>} */
const fetched = {};

/** @param {string} set @returns the shape of each of its amulets */
export const shapesOf = (set) => (fetched[set] ??= fetchFile(`art/amulets/${set}.json`).then((text) => JSON.parse(text).amulets));

export const PLACES = Object.entries(SETS).flatMap(([set, amulets]) => amulets.map((amulet) => ({ set, amulet })));

/** @param {Find[]} finds @returns the place that follows the last of them: after the last shelf, on the first again */
export const nextAfter = (finds) => PLACES[finds.length % PLACES.length];

/** @param {Find} find such as "Birds: 3 of 12" */
export function placeOf({ set, amulet }) {
  return t("find.place", { set: t(`shelf.${set}`), place: SETS[set].indexOf(amulet) + 1, size: SETS[set].length });
}

/** @param {number} size in CSS pixels, at most */
function canvasOf(size) {
  const pixels = Math.round(size * Math.min(Math.max(devicePixelRatio, 1.5), 2.5));
  return { width: pixels, height: pixels, "aria-hidden": "true" };
}

/** @param {{shape: Shape, round: number, size: number}} props Round 0 is the hollow that waits for it. */
export function Amulet({ shape, round, size }) {
  /** @param {HTMLCanvasElement} canvas */
  const paint = (canvas) => (round ? paintAmulet(canvas, shape, round) : paintOutline(canvas, shape, "#0c0603b0", "#f5cd6a"));
  return h(Canvas, { paint, inputs: [shape, round], class: round ? "amulet" : "amulet is-outline", ...canvasOf(size) });
}

/** @param {{shape: Shape, round: number, size: number}} props An amulet in a burst of light, which runs over it once. */
export function Shining({ shape, round, size }) {
  const paint = (/** @type {HTMLCanvasElement} */ canvas) => paintOutline(canvas, shape, "#fffbe8", "#0000");
  return h(
    "div",
    { class: "shining" },
    h(Amulet, { shape, round, size }),
    round > 0 && h(Canvas, { paint, inputs: [shape], class: "sheen", ...canvasOf(size / 2) }),
  );
}

// Tile pictures, painted once for each size at which they are shown.
import { picture } from "./canvas.js";
import { paintKey, paintWarp } from "./paint-bonus.js";
import { paintStone } from "./paint-stone.js";
import { STONES } from "./stones.js";

const KEPT = 120;
/** @type {Map<string, HTMLCanvasElement>} */
const cache = new Map();

/** @type {(name: string, size: number, paint: (pen: CanvasRenderingContext2D) => void) => HTMLCanvasElement} */
export function cached(name, size, paint) {
  const key = `${name}/${size}`;
  let image = cache.get(key);
  if (!image) {
    // Dragging a window's edge passes through hundreds of sizes.
    if (cache.size >= KEPT) cache.clear();
    cache.set(key, (image = picture(size, paint)));
    image.addEventListener("contextlost", () => cache.delete(key));
  }
  return image;
}

/**
 * @param {string} kind a glyph's digit, "*" for the key, or "warp"
 * @param {number} size in whole device pixels
 */
export const sprite = (kind, size) =>
  cached(kind, size, (pen) => {
    if (kind === "*") paintKey(pen);
    else if (kind === "warp") paintWarp(pen);
    else paintStone(pen, STONES[Number(kind)]);
  });

/** @type {typeof sprite} The tile's shape in white, for its flash. */
export const silhouette = (kind, size) =>
  cached(`white ${kind}`, size, (pen) => {
    pen.drawImage(sprite(kind, size), 0, 0, 100, 100);
    pen.globalCompositeOperation = "source-in";
    pen.fillStyle = "#fffbe8";
    pen.fillRect(0, 0, 100, 100);
  });

/** @param {string} kind */
export const hueOf = (kind) => STONES[Number(kind)]?.colour[0] ?? 45;

/**
 * Paints now, and again when the browser has dropped the canvas's pixels, as it does if its graphics process ends.
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} paint
 */
export function keepPainted(canvas, paint) {
  canvas.addEventListener("contextrestored", () => {
    cache.clear();
    paint();
  });
  paint();
}

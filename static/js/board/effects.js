// What is drawn over the tiles: shards, light and floating points.
import { blend, glow } from "../art/canvas.js";
import { cached, hueOf, sprite } from "../art/sprites.js";
import { formatNumber } from "../core/i18n.js";
import { SIDE } from "../core/numbers.js";
import { columnOf, rowOf } from "./cells.js";

/** @typedef {import("./stage.js").Effect} Effect */

/** The share of a crumbling for which its cells stay alight. */
const FLARE = 0.4;
/** The lower colour of a combination's number, by its might: from pale gold to fire. */
const INKS = ["#ffe27a", "#ffc93e", "#ffa51e", "#ff7a10", "#f04a08"];

/** @param {number} progress */
export const easeOut = (progress) => 1 - (1 - progress) ** 3;

/**
 * Tiles break into pieces of themselves and a spray of sparks.
 * @param {Tile[]} tiles
 * @param {number} force 1 for three tiles in a first wave
 * @returns {Effect}
 */
export function shards(tiles, force) {
  const scatter = () => (Math.random() - 0.5) * 2 * force;
  const pieces = tiles.flatMap(({ kind, x, y }) =>
    [0, 1, 2, 3].map((quarter) => {
      const [across, down] = [quarter % 2, quarter >> 1];
      return { kind, x, y, across, down, vx: (across - 0.5) * force + scatter() / 2, vy: down - 0.9 - force / 2 + scatter() / 2 };
    }),
  );
  const sprays = ["#fff3c4", `hsl(${hueOf(tiles[0].kind)} 100% 72%)`].map((colour) => ({
    colour,
    sparks: tiles.flatMap(({ x, y }) => Array.from({ length: Math.round(3 * force) }, () => [x + 0.5, y + 0.5, scatter(), scatter()])),
  }));
  return (pen, progress, cell) => {
    const size = Math.round(cell);
    if (progress < FLARE) {
      const flare = cached("flare", Math.round(size * 1.5), (ink) => glow(ink, "#fffdf0", "#ffdf8ac0", "#ffa93050", "#ff900000"));
      pen.globalAlpha = Math.min(1, (1 - progress / FLARE) * force * 0.8);
      for (const { x, y } of tiles) pen.drawImage(flare, Math.round((x - 0.25) * cell), Math.round((y - 0.25) * cell));
      pen.globalAlpha = 1;
    }
    // A piece wears away rather than shrinks, so that drawing it is a plain copy of whole pixels.
    const piece = Math.round((size / 2) * (1 - progress ** 2));
    const half = size >> 1;
    for (const { kind, x, y, across, down, vx, vy } of piece ? pieces : []) {
      const left = Math.round((x + 0.25 + across / 2 + vx * progress) * cell - piece / 2);
      const top = Math.round((y + 0.25 + down / 2 + vy * progress + 2.6 * progress ** 2) * cell - piece / 2);
      pen.drawImage(sprite(kind, size), half - (1 - across) * piece, half - (1 - down) * piece, piece, piece, left, top, piece, piece);
    }
    const spread = easeOut(progress);
    const spark = Math.round(cell * (0.06 + force * 0.025) * (1 - progress));
    for (const { colour, sparks } of sprays) {
      pen.fillStyle = colour;
      for (const [x, y, dx, dy] of sparks) pen.fillRect(Math.round((x + dx * spread) * cell), Math.round((y + dy * spread) * cell), spark, spark);
    }
  };
}

/** @param {number[]} cells */
const centreOf = (cells) =>
  [columnOf, rowOf].map((axis) => cells.reduce((sum, cell) => sum + axis(cell), 0) / cells.length + 0.5);

/** @type {(cells: number[], reach: number) => Effect} A ring of light that spreads `reach` cells. */
export function shockwave(cells, reach) {
  const [x, y] = centreOf(cells);
  return (pen, progress, cell) => {
    pen.globalAlpha = 1 - progress;
    pen.strokeStyle = "#ffe9a8";
    pen.lineWidth = cell * (0.08 + reach * 0.04) * (1 - progress);
    pen.beginPath();
    pen.arc(x * cell, y * cell, easeOut(progress) * reach * cell, 0, 2 * Math.PI);
    pen.stroke();
  };
}

/** @type {(cells: number[], might: number) => Effect} Rays of the sun, more and longer for a mightier combination. */
export function sunburst(cells, might) {
  const [x, y] = centreOf(cells);
  const count = might * 4 + 2;
  return (pen, progress, cell) => {
    const reach = easeOut(progress) * (1.5 + might * 1.2) * cell;
    pen.globalAlpha = 0.9 * (1 - progress ** 2);
    pen.fillStyle = "#ffeeb0";
    pen.translate(x * cell, y * cell);
    pen.rotate(progress * 0.3);
    for (let ray = 0; ray < count; ray++) {
      const [tip, width] = [reach * (ray % 2 ? 0.68 : 1), cell * 0.07 * might * (1 - progress)];
      pen.rotate((2 * Math.PI) / count);
      pen.beginPath();
      pen.moveTo(tip * progress * 0.8, 0);
      pen.lineTo(tip * 0.85, -width);
      pen.lineTo(tip, 0);
      pen.lineTo(tip * 0.85, width);
      pen.fill();
    }
  };
}

/**
 * @param {Combo} combo
 * @param {number} might
 * @param {boolean} still whether it stays where it is
 * @returns {Effect}
 */
export function floatingPoints({ cells, points }, might, still) {
  const [x, y] = centreOf(cells);
  const text = `+${formatNumber(points)}`;
  const width = 1.9 + might * 0.85;
  return (pen, progress, cell) => {
    const label = cached(text, Math.round(cell * width), (ink) => {
      Object.assign(ink, { font: "700 40px Philosopher, serif", textAlign: "center", lineWidth: 6.5 });
      ink.strokeStyle = "#2a1404";
      ink.fillStyle = blend(ink.createLinearGradient(0, 35, 0, 65), "#fff", "#ffe27a", INKS[might]);
      ink.strokeText(text, 50, 63, 90);
      ink.fillText(text, 50, 63, 90);
    });
    const swell = still || !might ? 0 : Math.max(0, 1 - progress * 8) ** 2;
    const size = Math.round(label.width * (1 + swell * 0.5));
    const margin = width * Math.min(0.11 * text.length, 0.47);
    const left = Math.min(Math.max(x, margin), SIDE - margin) * cell - size / 2;
    const top = (Math.max(y, 0.7 + width * 0.2) - (still ? 0 : easeOut(progress) * 0.7)) * cell - size / 2;
    pen.globalAlpha = Math.min(1, progress * 16, (1 - progress) * 4);
    // The words lie in the middle two fifths of their picture.
    const [above, height] = [Math.round(label.width * 0.3), Math.round(label.width * 0.42)];
    const scale = size / label.width;
    pen.drawImage(label, 0, above, label.width, height, Math.round(left), Math.round(top + above * scale), size, height * scale);
  };
}

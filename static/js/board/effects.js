// What is drawn over the tiles: shards, light, floating points, and the door as it opens.
import { blend, glow } from "../art/canvas.js";
import { paintPassage } from "../art/paint-door.js";
import { cached, hueOf, sprite } from "../art/sprites.js";
import { formatNumber } from "../core/i18n.js";
import { SIDE } from "../core/numbers.js";
import { columnOf, rowOf } from "./cells.js";

/** @typedef {import("./stage.js").Effect} Effect */

/** The share of a crumbling for which its cells stay alight. */
const FLARE = 0.45;

/** @param {number} progress */
export const easeOut = (progress) => 1 - (1 - progress) ** 3;

/**
 * Tiles break into pieces of themselves and a spray of sparks.
 * @param {Tile[]} tiles
 * @param {number} force 1 for a first wave, more for later ones
 * @returns {Effect}
 */
export function shards(tiles, force) {
  const scatter = () => (Math.random() - 0.5) * 2 * force;
  const pieces = tiles.flatMap(({ kind, x, y }) =>
    [0, 1, 2, 3].map((quarter) => {
      const [across, down] = [quarter % 2, quarter >> 1];
      const sparks = [scatter(), scatter(), scatter(), scatter()];
      return { kind, x, y, across, down, sparks, vx: across - 0.5 + scatter() / 2, vy: down - 1.4 + scatter() / 2 };
    }),
  );
  return (pen, progress, cell) => {
    const size = Math.round(cell);
    const spread = easeOut(progress);
    if (progress < FLARE) {
      const flare = cached("flare", size * 2, (ink) => glow(ink, "#fffdf0", "#ffdf8ab0", "#ffa93030", "#ff900000"));
      pen.globalAlpha = Math.min(1, (1 - progress / FLARE) * force * 0.8);
      for (const { x, y } of tiles) pen.drawImage(flare, Math.round((x - 0.5) * cell), Math.round((y - 0.5) * cell));
      pen.globalAlpha = 1;
    }
    for (const { kind, x, y, across, down, sparks, vx, vy } of pieces) {
      const piece = (size / 2) * (1 - progress ** 2);
      const left = (x + 0.25 + across / 2 + vx * progress) * cell - piece / 2;
      const top = (y + 0.25 + down / 2 + vy * progress + 2.6 * progress ** 2) * cell - piece / 2;
      const half = size / 2;
      pen.drawImage(sprite(kind, size), across * half, down * half, half, half, left, top, piece, piece);
      const spark = cell * 0.08 * (1 - progress);
      for (const index of [0, 2]) {
        pen.fillStyle = index ? "#fff3c4" : `hsl(${hueOf(kind)} 100% 72%)`;
        pen.fillRect((x + 0.5 + sparks[index] * spread) * cell, (y + 0.5 + sparks[index + 1] * spread) * cell, spark, spark);
      }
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
    pen.lineWidth = cell * 0.16 * (1 - progress);
    pen.beginPath();
    pen.arc(x * cell, y * cell, easeOut(progress) * reach * cell, 0, 2 * Math.PI);
    pen.stroke();
  };
}

/**
 * @param {Combo} combo
 * @param {number} force
 * @param {number} rise in cells
 * @returns {Effect}
 */
export function floatingPoints({ cells, points }, force, rise) {
  const [x, y] = centreOf(cells);
  const text = `+${formatNumber(points)}`;
  return (pen, progress, cell) => {
    const label = cached(text, Math.round(cell * 2.3), (ink) => {
      Object.assign(ink, { font: "700 40px Philosopher, serif", textAlign: "center", lineWidth: 6.5 });
      ink.strokeStyle = "#2a1404";
      ink.fillStyle = blend(ink.createLinearGradient(0, 35, 0, 65), "#fff", "#ffd75e");
      ink.strokeText(text, 50, 63, 90);
      ink.fillText(text, 50, 63, 90);
    });
    const size = Math.round(label.width * force);
    const left = Math.min(Math.max(x, 0.7), SIDE - 0.7) * cell - size / 2;
    const top = (Math.max(y, 1.1) - easeOut(progress) * rise) * cell - size / 2;
    pen.globalAlpha = Math.min(1, progress * 12, (1 - progress) * 4);
    pen.drawImage(label, Math.round(left), Math.round(top), size, size);
  };
}

/**
 * The old door's leaves slide apart, and the eye travels down the passage behind.
 * @param {HTMLCanvasElement} door a picture of it
 * @returns {Effect}
 */
export const openingDoor = (door) => (pen, progress, cell) => {
  const size = cell * SIDE;
  const stride = size * progress ** 2 * 0.9;
  pen.globalAlpha = Math.min(1, (1 - progress) * 3.5);
  pen.drawImage(cached("passage", 400, paintPassage), -stride, -stride, size + 2 * stride, size + 2 * stride);
  pen.globalAlpha = 1;
  // The seal cracks, the stone hangs for a moment, then it gives way.
  const slide = Math.min(1, Math.max(0, progress - 0.15) / 0.5);
  const gap = Math.round(size * (Math.min(progress, 0.1) * 0.12 + slide ** 2 * (3 - 2 * slide) * 0.5));
  const half = door.width / 2;
  pen.drawImage(door, 0, 0, half, door.height, -gap, 0, size / 2, size);
  pen.drawImage(door, half, 0, half, door.height, size / 2 + gap, 0, size / 2, size);
};

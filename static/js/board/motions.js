// How tiles move. Each motion resolves when the next may start; with reduced motion nothing travels.
import { mightOf } from "../core/might.js";
import { SIDE } from "../core/numbers.js";
import { prefersStillness } from "../core/settings.js";
import { columnOf, rowOf } from "./cells.js";
import { easeOut, floatingPoints, shards, shockwave, sunburst } from "./effects.js";

/** @typedef {import("./stage.js").Stage} Stage */

const SWAP_MS = 120;
const BOUNCE_MS = 110;
/** A fall of n cells takes this times √n, as under gravity. */
const FALL_MS = 165;

/** @param {number} duration */
const travel = (duration) => (prefersStillness() ? 0 : duration);
/** @param {number} progress */
const arch = (progress) => 4 * progress * (1 - progress);

/** @type {(stage: Stage) => {tile: Tile, x: number, y: number, dx: number, dy: number}[]} Tiles out of their cells. */
const displaced = (stage) =>
  stage.tiles
    .map((tile, cell) => {
      const [x, y] = [columnOf(cell), rowOf(cell)];
      return { tile, x, y, dx: tile.x - x, dy: tile.y - y };
    })
    .filter(({ tile, dx, dy }) => dx || dy || tile.scale !== 1);

/**
 * Every tile slides to its own cell.
 * @param {Stage} stage
 * @param {boolean} [idle]
 */
export function slide(stage, idle) {
  stage.clock.finishIdle();
  const moves = displaced(stage);
  const step = (/** @type {number} */ progress) => {
    const left = 1 - easeOut(progress);
    for (const { tile, x, y, dx, dy } of moves) {
      Object.assign(tile, { x: x + dx * left, y: y + dy * left, scale: tile === stage.lifted ? 1 + left / 8 : 1 });
    }
  };
  return stage.clock.run(travel(SWAP_MS), step, idle);
}

/** @type {(stage: Stage, a: number, b: number) => Promise<void>} Two tiles push at each other and spring back. */
export function springBack(stage, a, b) {
  stage.clock.finishIdle();
  const push = [columnOf(b) - columnOf(a), rowOf(b) - rowOf(a)];
  const moves = [a, b].map((cell) => ({ cell, tile: stage.tiles[cell], ...stage.tiles[cell] }));
  const step = (/** @type {number} */ progress) => {
    const swing = Math.sin(progress * 2 * Math.PI) * (1 - progress) ** 2 * 0.55;
    const left = 1 - easeOut(progress);
    for (const { cell, tile, x, y } of moves) {
      const way = cell === a ? swing : -swing;
      tile.x = columnOf(cell) + (x - columnOf(cell)) * left + push[0] * way;
      tile.y = rowOf(cell) + (y - rowOf(cell)) * left + push[1] * way;
      tile.scale = 1;
    }
  };
  return stage.clock.run(travel(260), step, true);
}

/** @type {(stage: Stage, combos: Combo[], wave: number, scored: boolean) => Promise<void>} Combinations flash, then break. */
export async function crumble(stage, combos, wave, scored) {
  const tiles = [...new Set(combos.flatMap(({ cells }) => cells))].map((cell) => stage.tiles[cell]);
  const surge = Math.min(wave - 1, 4) * 0.35;
  const still = prefersStillness();
  await stage.clock.run(still ? 160 : 110, (progress) => {
    for (const tile of tiles) Object.assign(tile, { flash: progress * 0.85, scale: still ? 1 : 1 + progress / 7 });
  });
  // If the board was replaced meanwhile, there is nothing left to break.
  if (!stage.tiles.includes(tiles[0])) return;
  for (const tile of tiles) tile.scale = 0;
  const greatest = Math.max(...combos.map(mightOf));
  for (const combo of combos) {
    const might = mightOf(combo);
    if (might >= 2) stage.effect(travel(460 + might * 60), sunburst(combo.cells, might));
    if (might || wave > 1) stage.effect(travel(420), shockwave(combo.cells, 1.1 + might * 0.8 + surge));
    const own = combo.cells.map((cell) => stage.tiles[cell]);
    stage.effect(travel(480 + might * 50), shards(own, 1 + might * 0.4 + surge / 2));
  }
  if (scored) for (const combo of combos) stage.effect(750 + mightOf(combo) * 170, floatingPoints(combo, mightOf(combo), still));
  if (greatest >= 2 && !still && !stage.clock.instant) shake(stage.canvas, greatest);
}

/** @type {(element: Element, pixels: number) => void} */
function shake(element, pixels) {
  element.animate({ transform: [0, 1.5, -1.2, 0.8, -0.4, 0].map((way) => `translate(${way * pixels * 0.6}px, ${way * pixels}px)`) }, 320);
}

/**
 * Tiles above their cells fall, and land with a small bounce.
 * @param {Stage} stage
 */
export function fall(stage) {
  const drops = displaced(stage).map((drop) => ({ ...drop, time: FALL_MS * Math.sqrt(Math.abs(drop.dy)) }));
  const duration = Math.max(0, ...drops.map(({ time }) => time)) + BOUNCE_MS;
  return stage.clock.run(travel(duration), (progress) => {
    const now = progress * duration;
    for (const { tile, y, dy, time } of drops) {
      const bounce = progress < 1 ? arch(Math.min((now - time) / BOUNCE_MS, 1)) : 0;
      tile.y = now < time ? y + dy * (1 - (now / time) ** 2) : y - bounce * 0.07;
    }
  });
}

/** @type {(stage: Stage, cell: number) => Promise<void>} A bonus is pressed into its cell. */
export function stamp(stage, cell) {
  const tile = (stage.lifted = stage.tiles[cell]);
  stage.effect(travel(420), shockwave([cell], 1.4));
  return stage.clock.run(travel(200), (progress) => {
    Object.assign(tile, { scale: 1.7 - 0.7 * easeOut(progress), flash: 1 - progress });
  });
}

/** @param {Stage} stage */
export function ripple(stage) {
  stage.effect(travel(600), shockwave([27, 36], SIDE * 0.75));
}

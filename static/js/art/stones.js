// The ten kinds of tile, in a 100 × 100 box. Each has its own colour, outline and sign.

/**
 * @typedef {object} Stone
 * @property {[number, number, number]} colour hue, saturation, lightness
 * @property {number[]} outline x and y of each corner, clockwise
 * @property {number} rounding how far along its edges a corner is rounded
 * @property {[string, string]} ink the sign's colour at its top and its bottom
 * @property {boolean} [carved] whether the sign is cut in, rather than raised
 * @property {[number, number]} fit the sign's scale, and the y of its centre
 * @property {string} [fill] the sign's solid parts
 * @property {string} [stroke] its lines
 * @property {string} [cut] grooves through both
 */

/** @type {(corners: number, radius: (corner: number) => number, squeeze?: number, y?: number) => number[]} */
const ring = (corners, radius, squeeze = 1, y = 50) =>
  Array.from({ length: corners }, (_, corner) => {
    const angle = (corner / corners) * 2 * Math.PI;
    return [50 + Math.sin(angle) * radius(corner) * squeeze, y - Math.cos(angle) * radius(corner)];
  }).flat();

/** @type {[string, string]} */
const GILT = ["#fffbe6", "#ffd267"];

/** @type {Stone[]} */
export const STONES = [
  {
    // The ankh, on carnelian.
    colour: [4, 82, 46],
    outline: [8, 8, 92, 8, 92, 92, 8, 92],
    rounding: 15,
    ink: GILT,
    fit: [0.8, 50],
    fill: "M22 42l28 4 28-4v16l-28-4-28 4zM46 50h8l6 38H40z",
    stroke: "M50 46C33 33 35 15 50 15s17 18 0 31",
  },
  {
    // The eye, on lapis lazuli.
    colour: [224, 80, 46],
    outline: [0, 50, 23, 10, 77, 10, 100, 50, 77, 90, 23, 90],
    rounding: 7,
    ink: GILT,
    fit: [0.8, 50],
    fill: "M46 36a10 10 0 100 20 10 10 0 000-20",
    stroke: "M22 25q26-12 56 1M16 48q29-24 58-2h11M16 48q29 21 58-2M38 59v19M49 60q12 22 25 16 5-4 1-8",
  },
  {
    // The scarab, on malachite.
    colour: [138, 72, 33],
    outline: ring(14, () => 49, 0.85),
    rounding: 10,
    ink: ["#f6ffe4", "#d9f08c"],
    fit: [0.76, 50],
    fill: "M33 50c-2-21 36-21 34 0 7 46-41 46-34 0M40 33c-1-16 21-16 20 0z",
    stroke: "M37 39l-10-9 8-15M63 39l10-9-8-15M33 54l-11 4M67 54l11 4M37 70l-7 6 3 9M63 70l7 6-3 9",
    cut: "M34 51q16 5 32 0M50 54v31M41 33q9-3 18 0",
  },
  {
    // The sun, on gold.
    colour: [45, 98, 55],
    outline: ring(24, (corner) => (corner % 2 ? 42 : 50)),
    rounding: 4,
    ink: ["#7d2f05", "#a8480a"],
    carved: true,
    fit: [0.92, 50],
    fill: "M50 41a9 9 0 100 18 9 9 0 000-18",
    stroke: "M50 28a22 22 0 100 44 22 22 0 000-44",
  },
  {
    // Water, on turquoise.
    colour: [180, 76, 48],
    outline: [50, -2, 102, 50, 50, 102, -2, 50],
    rounding: 12,
    ink: ["#04394a", "#075a68"],
    carved: true,
    fit: [0.76, 50],
    stroke: "M32 35l9-8 9 8 9-8 9 8M14 54l9-8 9 8 9-8 9 8 9-8 9 8 9-8 9 8M32 73l9-8 9 8 9-8 9 8",
  },
  {
    // The pyramid, on ivory.
    colour: [40, 48, 85],
    outline: [50, -3, 104, 92, -4, 92],
    rounding: 15,
    ink: ["#5b3517", "#86501f"],
    carved: true,
    fit: [0.66, 56],
    fill: "M50 14l39 68H11z",
    cut: "M36 42h28M22 62h56M50 42v20M37 62v21M63 62v21",
  },
  {
    // The star, on amethyst.
    colour: [278, 62, 50],
    outline: ring(5, () => 51, 1, 53),
    rounding: 8,
    ink: ["#ffffff", "#f3d3ff"],
    fit: [0.78, 53],
    fill: "M50 10l8 29 30-1-25 16 11 29-24-19-24 19 11-29-25-16 30 1z",
    cut: "M50 46a4 4 0 100 8 4 4 0 000-8",
  },
  {
    // The falcon, on amber.
    colour: [25, 96, 52],
    outline: [9, 6, 91, 6, 91, 60, 50, 99, 9, 60],
    rounding: 9,
    ink: ["#2f1204", "#5a2107"],
    carved: true,
    fit: [0.78, 45],
    fill: "M23 31q-1-9 7-10c5-11 22-9 24 4 2 9 13 14 17 27l12 27-11 2-15-13h-3v10l6 5H33l12-5V66C32 59 28 45 32 31l-4-2z",
    cut: "M39 23h.1M43 37q0 17 26 26",
  },
  {
    // The fish, on rose quartz.
    colour: [334, 84, 73],
    outline: [27, 3, 73, 3, 76, 24, 97, 27, 97, 73, 76, 76, 73, 97, 27, 97, 24, 76, 3, 73, 3, 27, 24, 24],
    rounding: 18,
    ink: ["#5e0a30", "#8c1449"],
    carved: true,
    fit: [0.82, 50],
    fill: "M11 51q10-15 25-17l8-11 20 7-4 9 10 7 18-13-5 17 5 17-18-12-12 8 1 11-15-7Q23 68 11 51",
    cut: "M25 48h.1M35 41q7 10 0 20",
  },
  {
    // The lotus, on obsidian.
    colour: [232, 20, 19],
    outline: [12, 95, 12, 36, 18, 18, 32, 7, 50, 3, 68, 7, 82, 18, 88, 36, 88, 95],
    rounding: 8,
    ink: ["#ffffff", "#a9dcff"],
    fit: [0.76, 53],
    fill: "M50 14q11 12 12 26 8-10 22-11 2 36-30 41v9h11v7H35v-7h11v-9Q14 65 16 29q14 1 22 11 1-14 12-26",
    cut: "M38 40q0 17 12 28 12-11 12-28",
  },
];

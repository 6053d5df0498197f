// Paints an amulet: a plate of metal with stones set in it, lit from the upper left.
import { blend, grain } from "../art/canvas.js";

/** @typedef {import("../art/canvas.js").Pen} Pen */
/** @typedef {[stone: string, left: number, top: number, right: number, bottom: number, path: string]} Cell */
/** @typedef {{body: string, cells: Cell[]}} Shape SVG paths in a square of 1000, from scripts/draw-amulets */
/** @typedef {(pen: Pen, cell: Cell, path: Path2D, random: () => number) => void} Finish */

/** Room round the square, for the rim and the shadow. */
const MARGIN = 60;
const SIDE = 1000 + 2 * MARGIN;

/** @type {Record<string, [hue: number, saturation: number, lightness: number]>} */
const STONES = {
  l: [224, 76, 38],
  t: [176, 72, 42],
  c: [9, 80, 44],
  m: [148, 70, 30],
  i: [42, 56, 85],
  o: [240, 22, 15],
  a: [274, 46, 44],
  y: [33, 92, 50],
  p: [350, 72, 70],
};

/** @type {(stone: string, lighter: number, richer?: number) => string} */
function shade(stone, lighter, richer = 0) {
  const [hue, saturation, lightness] = STONES[stone];
  return `hsl(${hue - lighter / 4} ${Math.min(saturation + richer, 100)}% ${Math.min(lightness + lighter, 99)}%)`;
}

/** @type {Finish} Polished stone, each piece a little different, with its flecks. */
function stone(pen, [kind, left, top, right, bottom], path, random) {
  const own = random() * 6 - 3;
  pen.fillStyle = blend(pen.createLinearGradient(left, top, right, bottom), shade(kind, own + 13), shade(kind, own), shade(kind, own - 11));
  pen.fill(path);
  pen.clip(path);
  pen.fillStyle = kind === "l" ? "#ffe9a870" : "#ffffff20";
  for (let flecks = ((right - left) * (bottom - top)) / 1500; flecks > 1; flecks--) {
    pen.fillRect(left + random() * (right - left), top + random() * (bottom - top), 2 + random() * 3, 2 + random() * 3);
  }
}

/** @type {Finish} Domed glass: the light comes in at the top, and gathers at the bottom. */
function glass(pen, [kind, left, top, right, bottom], path) {
  const [width, height] = [right - left, bottom - top];
  pen.clip(path);
  pen.transform(width, 0, 0, height, left, top);
  pen.fillStyle = blend(pen.createRadialGradient(0.62, 0.72, 0, 0.55, 0.6, 0.75), shade(kind, 22, 15), shade(kind, 1, 15), shade(kind, -17, 15));
  pen.fillRect(0, 0, 1, 1);
  pen.fillStyle = blend(pen.createLinearGradient(0.1, 0, 0.3, 0.45), "#ffffffb0", "#ffffff10");
  pen.beginPath();
  pen.ellipse(0.25, 0.12, 0.6, 0.28, -0.5, 0, 7);
  pen.fill();
}

/** @type {Finish} Cut jewels: rings of facets round a flat table. */
function jewel(pen, [kind, left, top, right, bottom], path, random) {
  const [width, height] = [right - left, bottom - top];
  const rings = Math.ceil(Math.min(width, height) / 130);
  const sides = rings > 1 ? 14 : 6;
  /** @type {(ring: number, side: number) => string} */
  const corner = (ring, side) => {
    const [angle, reach] = [((side + ring / 2) * 2 * Math.PI) / sides, 0.2 + (0.65 * ring) / rings];
    return `${left + width * (0.5 + reach * Math.cos(angle))} ${top + height * (0.5 + reach * Math.sin(angle))}`;
  };
  Object.assign(pen, { fillStyle: shade(kind, 10, 25), strokeStyle: "#ffffff38", lineWidth: 2 });
  pen.fill(path);
  pen.clip(path);
  for (let ring = 0; ring < rings; ring++) {
    for (let side = 0; side < sides; side++) {
      const towardsLight = -Math.cos(((side + ring / 2) * 2 * Math.PI) / sides - 0.6);
      for (const [third, tilt] of /** @type {const} */ ([[corner(ring, side), 6], [corner(ring + 1, side + 1), -8]])) {
        const facet = new Path2D(`M${corner(ring, side + 1)}L${corner(ring + 1, side)}L${third}z`);
        pen.fillStyle = shade(kind, towardsLight * 11 + tilt + random() * 12 - 6, 25);
        pen.fill(facet);
        pen.stroke(facet);
      }
    }
  }
}

const GOLD = ["#fff3bd", "#f2c14e", "#c98a22", "#ffe28a", "#d99a2b", "#a86a16"];

/** Where the wire glints, as nearly as it can, and how much. The signs face left, so these keep off their faces. */
const GLINTS = [[680, 440, 52], [380, 760, 40], [560, 600, 32], [760, 800, 44]];

/** One for each round of finds. */
const MATERIALS = [
  { metal: GOLD, edge: "#5a3208", finish: stone, beaded: false, glints: 1 },
  { metal: ["#ffffff", "#e6e6dc", "#a9ada8", "#fffdf0", "#c3c4ba", "#8b8f8e"], edge: "#30363e", finish: glass, beaded: false, glints: 2 },
  { metal: GOLD, edge: "#5a3208", finish: jewel, beaded: true, glints: 4 },
];

export const ROUNDS = MATERIALS.length;

/** @type {(pen: Pen, paint: () => void) => void} */
function apart(pen, paint) {
  pen.save();
  paint();
  pen.restore();
}

/** @type {(pen: Pen, path: Path2D, colour: string, offset: number, blur: number) => void} Draws a shape's shadow without the shape. */
function shadow(pen, path, colour, offset, blur) {
  // A shadow is measured in pixels, whatever the transform.
  const unit = pen.canvas.width / SIDE;
  apart(pen, () => {
    Object.assign(pen, { shadowColor: colour, shadowBlur: blur * unit, fillStyle: "#000" });
    Object.assign(pen, { shadowOffsetX: (offset * 0.7 + 2 * SIDE) * unit, shadowOffsetY: offset * unit });
    pen.translate(-2 * SIDE, 0);
    pen.fill(path, "evenodd");
  });
}

/** @type {(pen: Pen, x: number, y: number, size: number) => void} */
function glint(pen, x, y, size) {
  apart(pen, () => {
    pen.transform(size, 0, 0, size, x, y);
    pen.fillStyle = blend(pen.createRadialGradient(0, 0, 0, 0, 0, 0.6), "#fffbe6d0", "#fff3c030", "#fff3c000");
    pen.fillRect(-1, -1, 2, 2);
    pen.fillStyle = "#fff";
    pen.fill(new Path2D("M0-1Q.07-.07 1 0Q.07.07 0 1Q-.07.07-1 0Q-.07-.07 0-1"));
  });
}

/** @type {(canvas: HTMLCanvasElement) => Pen} */
function cleared(canvas) {
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const unit = canvas.width / SIDE;
  pen.setTransform(unit, 0, 0, unit, MARGIN * unit, MARGIN * unit);
  pen.clearRect(-MARGIN, -MARGIN, SIDE, SIDE);
  pen.lineCap = pen.lineJoin = "round";
  return pen;
}

/** @type {(canvas: HTMLCanvasElement, shape: Shape, round: number) => void} Rounds count from 1. */
export function paintAmulet(canvas, { body, cells }, round) {
  const { metal, edge, finish, beaded, glints } = MATERIALS[round - 1];
  const pen = cleared(canvas);
  const random = grain(body.length);
  const plate = new Path2D(body);
  const stones = cells.map((cell) => cell[5]).join("");
  const wire = new Path2D(body + stones);
  const sheen = blend(pen.createLinearGradient(200, 0, 800, 1000), ...metal);

  shadow(pen, plate, "#000000b0", 22, 28);
  // The plate's thickness shows below it.
  shadow(pen, plate, edge, 11, 0);
  apart(pen, () => {
    pen.setLineDash(beaded ? [0, 30] : []);
    for (const [colour, width, shift] of beaded ? [[edge, 36, 3], [sheen, 27, 0], ["#fffbe6", 9, -5]] : [[edge, 5, 0]]) {
      Object.assign(pen, { strokeStyle: colour, lineWidth: width });
      apart(pen, () => {
        pen.translate(Number(shift), Number(shift));
        pen.stroke(plate);
      });
    }
  });
  pen.fillStyle = sheen;
  pen.fill(plate);
  for (const cell of cells) apart(pen, () => finish(pen, cell, new Path2D(cell[5]), random));
  // The stones are domed, and sit below the wire.
  apart(pen, () => {
    pen.clip(new Path2D(stones));
    shadow(pen, wire, "#10040090", -7, 22);
    shadow(pen, wire, "#100400d0", 4, 5);
  });
  // The wire is rounded: bright where it faces the light, and dark behind.
  apart(pen, () => {
    const beside = new Path2D(`M-200-200h1400v1400h-1400z${body}${stones}`);
    pen.clip(wire, "evenodd");
    shadow(pen, beside, `${edge}d0`, -4.5, 5);
    shadow(pen, beside, "#fffef2", 4, 3);
  });

  for (const spot of GLINTS.slice(0, glints)) {
    const corners = cells.map((cell) => (cell[5].match(/-?\d+/g) ?? []).slice(0, 2).map(Number));
    const distance = (/** @type {number[]} */ [x, y]) => Math.hypot(x - spot[0], y - spot[1]);
    const [x, y] = corners.reduce((best, corner) => (distance(corner) < distance(best) ? corner : best));
    glint(pen, x, y, spot[2]);
  }
}

/** @type {(canvas: HTMLCanvasElement, shape: Shape, fill: string, stroke: string) => void} Its bare shape. */
export function paintOutline(canvas, { body }, fillStyle, strokeStyle) {
  const pen = Object.assign(cleared(canvas), { fillStyle, strokeStyle, lineWidth: 14 });
  const plate = new Path2D(body);
  pen.fill(plate);
  pen.stroke(plate);
}

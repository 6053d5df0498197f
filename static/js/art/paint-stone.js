// Paints a stone as an inlay: a gold setting, a bevel lit from the top left, a polished face, a sign.
import { blend, gold, grain, picture } from "./canvas.js";

/** @typedef {import("./stones.js").Stone} Stone */
/** @typedef {import("./canvas.js").Pen} Pen */

const SETTING = 0.965;
const GIRDLE = 0.89;
const FACE = 0.73;

/**
 * The outline with its corners rounded, shrunk towards the sign's centre.
 * @param {Stone} stone
 * @param {number} scale
 */
function contour({ outline, rounding, fit }, scale) {
  const count = outline.length / 2;
  const corner = (/** @type {number} */ index) => outline.slice((index % count) * 2);
  const centre = fit[1] + (fit[1] - 50) * (1 - scale) * 2;
  const points = [];
  for (let index = 1; index <= count; index++) {
    const [x, y] = corner(index);
    const [from, to] = [corner(index - 1), corner(index + 1)].map(([otherX, otherY]) => {
      const share = Math.min(0.5, rounding / Math.hypot(otherX - x, otherY - y));
      return [(otherX - x) * share, (otherY - y) * share];
    });
    for (let step = 0; step <= 1; step += 0.25) {
      const along = (/** @type {number} */ axis) => from[axis] * (1 - step) ** 2 + to[axis] * step ** 2;
      points.push([50 + (x + along(0) - 50) * scale, centre + (y + along(1) - centre) * scale]);
    }
  }
  return points;
}

/** @param {number[][]} points */
const polygon = (points) => new Path2D(`M${points.join(" ")}z`);

/** @type {(stone: Stone, lighter: number) => string} */
const shade = ({ colour: [hue, saturation, lightness] }, lighter) =>
  `hsl(${hue + (hue < 60 ? lighter / 4 : -lighter / 4)} ${saturation}% ${lightness + lighter}%)`;

/** @type {(pen: Pen, stone: Stone) => void} */
function paintBevel(pen, stone) {
  const [outer, inner] = [contour(stone, GIRDLE), contour(stone, FACE)];
  pen.strokeStyle = "#2a1404";
  pen.lineWidth = 2;
  pen.stroke(polygon(outer));
  pen.lineWidth = 0.7;
  outer.forEach(([x, y], index) => {
    const next = (index + 1) % outer.length;
    const [dx, dy] = [outer[next][0] - x, outer[next][1] - y];
    const length = Math.hypot(dx, dy);
    if (length < 0.01) return;
    const light = (dx * 0.88 - dy * 0.47) / length;
    const facet = polygon([[x, y], outer[next], inner[next], inner[index]]);
    pen.fillStyle = pen.strokeStyle = shade(stone, light * (light > 0 ? 26 : 19));
    pen.fill(facet);
    pen.stroke(facet);
  });
}

/** @type {(pen: Pen, stone: Stone) => void} */
function paintFace(pen, stone) {
  const face = polygon(contour(stone, FACE));
  pen.save();
  pen.fillStyle = blend(pen.createRadialGradient(40, 30, 0, 45, 42, 52), ...[11, 1, -9].map((by) => shade(stone, by)));
  pen.fill(face);
  pen.strokeStyle = blend(pen.createLinearGradient(30, 10, 70, 90), "#fffc", "#fff2", "#fff3");
  pen.lineWidth = 1;
  pen.stroke(face);
  pen.clip(face);
  const random = grain(stone.colour[0]);
  for (let fleck = 0; fleck < 70; fleck++) {
    pen.fillStyle = fleck % 2 ? "#ffffff26" : "#00000014";
    pen.fillRect(random() * 100, random() * 100, 0.6 + random() * 1.4, 0.6 + random());
  }
  pen.fillStyle = blend(pen.createLinearGradient(0, 10, 0, 55), "#ffffff40", "#ffffff0a");
  pen.fill(new Path2D("M0 0h100v28Q45 32 0 60z"));
  pen.restore();
}

/** @type {(stone: Stone, size: number, colours: string[]) => HTMLCanvasElement} */
const sign = ({ fit: [scale, y], fill, stroke, cut }, size, colours) =>
  picture(size, (pen) => {
    pen.transform(scale, 0, 0, scale, 50 - 50 * scale, y - 50 * scale);
    pen.fillStyle = pen.strokeStyle = blend(pen.createLinearGradient(0, 20, 0, 80), ...colours);
    pen.fill(new Path2D(fill));
    pen.lineWidth = 7;
    pen.stroke(new Path2D(stroke));
    pen.globalCompositeOperation = "destination-out";
    pen.lineWidth = 4;
    pen.stroke(new Path2D(cut));
  });

/** @type {(pen: Pen, stone: Stone) => void} */
export function paintStone(pen, stone) {
  const size = pen.canvas.width;
  pen.save();
  Object.assign(pen, { shadowColor: "#000b", shadowBlur: size * 0.035, shadowOffsetY: size * 0.025 });
  pen.fillStyle = gold(pen);
  pen.fill(polygon(contour(stone, SETTING)));
  pen.restore();
  paintBevel(pen, stone);
  paintFace(pen, stone);
  // A pale sign stands out and casts a shadow; a dark one is cut in and catches light on its lower lip.
  const edge = shade(stone, stone.carved ? 26 : -26);
  pen.drawImage(sign(stone, size, [edge, edge]), 0.6, 1.8, 100, 100);
  pen.drawImage(sign(stone, size, stone.ink), 0, 0, 100, 100);
}

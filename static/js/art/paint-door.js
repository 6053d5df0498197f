// Paints the door: two leaves of dark stone with a socket for each tile, and the seal that holds them shut.
import { blend, grain, picture } from "./canvas.js";

/** @typedef {import("./canvas.js").Pen} Pen */

const CELL = 100 / 8;
/** A seal cracks at each quarter of the bar, and the last crack breaks it. */
export const BROKEN = 4;

/** The joints that each crack runs along, from corner to corner of the cells: "43" is 4 across and 3 down. */
const JOINTS = [["52 53 43 44 45 35 36"], ["44 34 24 23 13", "44 54 64 65 75"], ["52 62 61 71", "36 26 27 17", "43 42 32 31 21", "45 46 56 57 67"]];
const SEAL_CRACKS = ["M54 4l-8 18 9 12-6 16", "M49 50l-16 4-7 13-17 3", "M49 50l15 8 9-9 22 8", "M49 50l7 17-10 12 5 18"];

/** @type {(pen: Pen, path: string, width: number) => void} Light from the chamber beyond. */
function leak(pen, path, width) {
  for (const [colour, times] of /** @type {const} */ ([["#ffa93028", 7], ["#ffc04860", 3], ["#fff0b8", 1]])) {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width * times }).stroke(new Path2D(path));
  }
}

/** @type {(joint: string, random: () => number) => string} */
function jagged(joint, random) {
  const corners = joint.split(" ").map((corner) => [...corner].map(Number));
  const points = corners.slice(1).flatMap((to, index) =>
    [0, 0.2, 0.4, 0.6, 0.8].map((share) => corners[index].map((from, axis) => from + (to[axis] - from) * share + (random() - 0.5) * 0.16)),
  );
  return `M${points.join(" ")}`;
}

/**
 * @param {number} size in pixels
 * @param {number} hue of the chamber
 * @param {number} cracks in its seal
 */
export const paintDoor = (size, hue = 30, cracks = 0) =>
  picture(size, (pen) => {
    const random = grain(8);
    pen.fillStyle = `hsl(${hue} 45% 8%)`;
    pen.fillRect(0, 0, 100, 100);
    // Any stone but sandstone is duller and darker, so that tiles of its own colour stand out from it.
    const [saturation, light] = Math.abs(hue - 35) < 10 ? [40, 23] : [24, 19];
    for (let cell = 0; cell < 64; cell++) {
      const [column, row] = [cell % 8, cell >> 3];
      const [x, y] = [column * CELL + 0.15, row * CELL + 0.15];
      const distance = Math.hypot(column - 3.5, row - 2.5);
      const lightness = light + ((column + row) % 2 ? 0 : 4.5) - distance * 1.1 + random() * 1.5;
      pen.fillStyle = `hsl(${hue - 4 + random() * 4} ${saturation}% ${lightness}%)`;
      pen.fillRect(x, y, CELL - 0.3, CELL - 0.3);
      pen.fillStyle = "#ffd9a022";
      pen.fillRect(x, y, CELL - 0.3, 0.25);
      pen.fillStyle = "#0003";
      pen.fillRect(x, y + CELL - 0.65, CELL - 0.3, 0.35);
    }
    for (let fleck = 0; fleck < 600; fleck++) {
      pen.fillStyle = fleck % 2 ? "#ffe0b012" : "#00000020";
      pen.fillRect(random() * 100, random() * 100, 0.15 + random() * 0.5, 0.2);
    }
    pen.fillStyle = "#0e0803";
    pen.fillRect(49.78, 0, 0.44, 100);
    pen.fillStyle = blend(pen.createLinearGradient(0, 0, 0, 5), "#0008", "#0000");
    pen.fillRect(0, 0, 100, 5);
    pen.scale(CELL, CELL);
    for (const joint of JOINTS.slice(0, cracks).flat()) leak(pen, jagged(joint, random), 0.018);
    if (cracks === BROKEN) leak(pen, "M4 0v8", 0.05);
  });

/** @type {(pen: Pen, cracks: number) => void} A lump of red clay, stamped with an ankh. */
export function paintSeal(pen, cracks) {
  const broken = cracks === BROKEN;
  const path = SEAL_CRACKS.slice(0, cracks).join("");
  if (broken) {
    pen.fillStyle = blend(pen.createRadialGradient(50, 50, 0, 50, 50, 50), "#fff", "#ffe27a", "#ffb62e00");
    pen.fillRect(0, 0, 100, 100);
  }
  for (const side of broken ? [-1, 1] : [0]) {
    pen.save();
    if (side) {
      pen.transform(0.8, side * 0.12, side * -0.12, 0.8, 10 + side * 17, 12 - side * 6);
      pen.clip(new Path2D(`M54 0v4l-8 18 9 12-6 16 7 17-10 12 5 18v3h${side * 60}V0z`));
    }
    const clay = new Path2D("M50 5c15-3 20 6 30 11s15 19 15 34-7 19-12 29-19 17-33 16-21-4-30-13S4 64 5 50s5-22 13-31S38 7 50 5");
    pen.fillStyle = blend(pen.createLinearGradient(20, 0, 70, 100), "#f0764c", "#b92c16", "#701408");
    pen.fill(clay);
    Object.assign(pen, { strokeStyle: "#2a0a04", lineWidth: 4 }).stroke(clay);
    Object.assign(pen, { strokeStyle: "#5a0e0690", lineWidth: 4 }).stroke(new Path2D("M50 16a34 34 0 10.1 0"));
    Object.assign(pen, { strokeStyle: "#ffc98a", lineWidth: 6.5 }).stroke(new Path2D("M50 50C27 20 73 20 50 50v24M37 52h26"));
    Object.assign(pen, { strokeStyle: "#2a0a04", lineWidth: 10 }).stroke(new Path2D(path));
    leak(pen, path, 3);
    pen.restore();
  }
}

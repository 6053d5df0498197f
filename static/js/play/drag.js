// What a drag across the board means. Distances are in cells.

const FLICK = 0.25;
const PULL = 0.45;
/** A slanting drag must go further, since a sideways one often sets off at a slant. */
const DIAGONAL_FLICK = 0.45;
export const DIAGONAL_PULL = 0.8;
/** In degrees off the nearest side. Between the two, a drag could mean either. */
const STEEPEST_SIDE = 33;
const FLATTEST_DIAGONAL = 38;

/**
 * @param {number} dx
 * @param {number} dy
 * @param {{released: boolean, diagonals: boolean}} moment whether the finger has left, and a diagonal swap may be made
 * @returns {number[] | "short" | "unclear"} the step across and down, if there is one yet
 */
export function readDrag(dx, dy, { released, diagonals }) {
  const [lesser, greater] = [Math.abs(dx), Math.abs(dy)].sort((one, other) => one - other);
  if (greater < (released ? FLICK : PULL)) return "short";
  const slant = (Math.atan2(lesser, greater) * 180) / Math.PI;
  const side = Math.abs(dx) > Math.abs(dy) ? [Math.sign(dx), 0] : [0, Math.sign(dy)];
  if (slant <= STEEPEST_SIDE) return side;
  if (slant < FLATTEST_DIAGONAL) return diagonals ? "unclear" : side;
  return greater < (released ? DIAGONAL_FLICK : DIAGONAL_PULL) ? "unclear" : [Math.sign(dx), Math.sign(dy)];
}

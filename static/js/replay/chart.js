// The score and the available swaps at each move, or both players' scores, drawn behind the slider.
import { h } from "preact";
import { t } from "../core/i18n.js";

/** @typedef {import("../ui/mount.js").View} View */

/** @typedef {import("./screen.js").Sides["players"]} Players */

/** The drawing's box, which is stretched to fit. */
const [WIDTH, HEIGHT] = [300, 100];

/** @param {number[]} values */
const highest = (values) => values.reduce((most, value) => Math.max(most, value), 1);

/**
 * Path data for a series. Where moves outnumber the columns, each column shows its lowest value,
 * since a near miss is what the player should see.
 * @param {number[]} values
 * @param {number} height of the highest point
 */
function trace(values, height) {
  const columns = Math.min(values.length, WIDTH);
  const lows = Array(columns).fill(Infinity);
  values.forEach((value, seq) => {
    const column = Math.round((seq / (values.length - 1)) * (columns - 1));
    lows[column] = Math.min(lows[column], value);
  });
  const top = highest(lows);
  const points = lows.map((low, column) => [(column / (columns - 1)) * WIDTH, HEIGHT - (low / top) * height]);
  return points.map((point) => point.map((place) => place.toFixed(1))).join(" ");
}

/** @type {(review: Review) => {paths: View, label: string}} */
const scoreAndSwaps = ({ scores, swaps }) => ({
  paths: [
    h("path", { class: "swaps", d: `M0 ${HEIGHT} ${trace(swaps, HEIGHT * 0.75)}V${HEIGHT}z` }),
    h("path", { class: "scores", d: `M${trace(scores, HEIGHT * 0.96)}` }),
  ],
  label: t("review.chart", { score: scores[scores.length - 1], most: highest(swaps), last: swaps[swaps.length - 1] }),
});

/** @type {(players: Players) => {paths: View, label: string}} Both are drawn to one scale. */
function bothScores(players) {
  const top = highest(players.flatMap(({ scores }) => scores));
  return {
    paths: players.map(({ scores }, side) =>
      h("path", { class: side ? "scores is-second" : "scores", d: `M${trace(scores, (HEIGHT * 0.96 * highest(scores)) / top)}` }),
    ),
    label: t("review.chartOfTwo", { scores: players.map(({ name, scores }) => `${name} ${scores.at(-1)}`).join(", ") }),
  };
}

/**
 * @param {Review} review of a game with at least one move
 * @param {Players} [players] where two play
 */
export function chart(review, players) {
  const { scores, levels, turning_points: turningPoints } = review;
  const { paths, label } = players ? bothScores(players) : scoreAndSwaps(review);
  const length = scores.length - 1;
  const doors = levels.slice(1).map(([seq]) => `M${(seq / length) * WIDTH} 0V${HEIGHT}`);
  return h(
    "div",
    { class: "chart", role: "img", "aria-label": label },
    h("svg", { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, preserveAspectRatio: "none" }, h("path", { class: "doors", d: doors.join("") }), paths),
    turningPoints.map(({ kind, seq }, index) => h("i", { class: "pin", "data-kind": kind, style: { "--at": seq / length } }, index + 1)),
  );
}

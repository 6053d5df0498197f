// The rules in words and pictures, the points table, and the keys.
import { h } from "preact";
import { formatNumber, t } from "../core/i18n.js";
import { BONUS_RULES, POINTS } from "../core/numbers.js";
import { FEW_SWAPS } from "../play/scarcity.js";
import { openDialog } from "../ui/dialog.js";
import { Icon, Tile } from "../ui/parts.js";
import "./help.css";

/** @typedef {import("../ui/mount.js").View} View */

const SIZES = POINTS[0].map((_, index) => index + 3);

/** Small boards, before and after. A tile followed by "!" is lit. */
const PICTURES = {
  swap: ["3 0! 4/0 1! 0", "3 1 4/0! 0! 0!"],
  shapes: ["2! 3 5/2! 0 1/2! 2! 2!", "4! 4! 4!/0 4! 3/1 4! 5"],
  free: ["6 1! 6", "6! 6! 6!"],
  key: ["0! 0! *! 4! 4!"],
  warp: ["2! 5 0/1 3! 4/5 2 0/3 2 1", "3 5 0/1 2! 4/5 2! 0/3 2! 1"],
};

/** @param {string} drawing */
function smallBoard(drawing) {
  const rows = drawing.split("/").map((row) => row.split(" "));
  const cells = rows.flat().map(([kind, lit]) => h("span", { class: lit && "is-lit" }, h(Tile, { kind, size: 38 })));
  return h("div", { class: "small-board", style: { "--columns": rows[0].length } }, cells);
}

/** @param {keyof PICTURES} name */
function figure(name) {
  const [first, second] = PICTURES[name].map(smallBoard);
  const arrow = second && name !== "shapes" && h(Icon, { path: "M4 12h16M14 6l6 6-6 6" });
  return h("div", { class: "figure", "aria-hidden": "true" }, first, arrow, second);
}

/** @type {(topic: string, ...more: View[]) => View} */
const section = (topic, ...more) =>
  h("section", { class: "topic" }, h("h3", {}, t(`help.${topic}`)), h("p", {}, t(`help.${topic}.text`)), ...more);

/** @type {(entry: typeof BONUS_RULES[0]) => View} */
const bonusSection = ({ bonus, level, combination }) =>
  h(
    "section",
    { class: "topic" },
    h("h3", {}, h("i", { class: `mark ${bonus}` }), t(`bonus.${bonus}`)),
    h("p", {}, t(`help.${bonus}.text`)),
    h("p", { class: "muted" }, t(`help.${bonus}.earn`, { level, combination })),
    figure(bonus),
  );

function pointsTable() {
  const rows = POINTS.map((points, index) =>
    h("tr", {}, h("th", { scope: "row" }, formatNumber(index + 1)), ...points.map((value) => h("td", {}, formatNumber(value)))),
  );
  const heads = [t("fact.level"), ...SIZES.map((size) => `×${size}`)].map((text) => h("th", { scope: "col" }, text));
  return h("table", { class: "points-table" }, h("thead", {}, h("tr", {}, ...heads)), h("tbody", {}, ...rows));
}

function keyList() {
  // The diagonals go by their place, which has other letters on other languages' keyboards.
  const diagonal = t("help.keys.corners").split(" ");
  const uses = { move: ["←", "↑", "↓", "→"], pick: ["Enter"], diagonal, bonus: ["1", "2", "3"], cancel: ["Esc"], tools: ["H", "M", "N"] };
  const entries = Object.entries(uses).flatMap(([name, keys]) => [
    h("dt", {}, ...keys.map((key) => h("kbd", {}, key))),
    h("dd", {}, t(`help.keys.${name}`)),
  ]);
  return h("dl", { class: "keys" }, ...entries);
}

function strategy() {
  const level = Math.max(...BONUS_RULES.map((rule) => rule.level));
  const [three, , five, six] = POINTS[level - 1];
  const values = { level, three, five, six, few: FEW_SWAPS };
  const lines = ["swaps", "big", "spend", "rescue"].map((line) => h("li", {}, t(`help.strategy.${line}`, values)));
  return h("section", { class: "topic" }, h("h3", {}, t("help.strategy")), h("ul", { class: "strategy" }, ...lines));
}

export function openHelp() {
  openDialog(
    t("menu.help"),
    section("swap", figure("swap")),
    section("points", figure("shapes"), pointsTable()),
    section("door"),
    ...BONUS_RULES.map(bonusSection),
    section("end"),
    section("duel"),
    strategy(),
    section("keys", keyList()),
  );
}

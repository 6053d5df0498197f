// The review's turning points: a list to pick from, and the picked one's story, marks and offers.
import { h } from "preact";
import { useState } from "preact/hooks";
import { cellsOf } from "../board/cells.js";
import { t } from "../core/i18n.js";
import { bonusOf } from "../hud/bonuses.js";
import { useLife } from "../ui/hooks.js";
import { ICONS } from "../ui/icons.js";
import { Button, IconButton } from "../ui/parts.js";
import { announce } from "../ui/toast.js";
import { stepsInPlace, withoutWarp } from "./plan.js";
import { spokenStory, storyOf, titleOf } from "./story.js";
import "./turning-points.css";

/** @typedef {import("../ui/mount.js").View} View */

/** @type {(hud: import("../hud/hud.js").Hud, point: TurningPoint | undefined) => void} */
function pointOut({ view, pocket }, point) {
  const plan = point?.plan ?? [];
  const played = point ? cellsOf(point.played.intent) : [];
  const steps = stepsInPlace(plan).map(({ intent }) => cellsOf(intent));
  const numbered = withoutWarp(plan).length > 1 ? steps : [];
  view.grid.cells.forEach((cell, index) => {
    const step = numbered.findIndex((cells) => cells.includes(index));
    cell.classList.toggle("is-played", played.includes(index));
    cell.classList.toggle("is-planned", step >= 0);
    if (step >= 0) cell.dataset.step = String(step + 1);
  });
  /** @type {(string | null)[]} */
  const needed = plan.map(({ intent }) => bonusOf(intent));
  for (const [bonus, slot] of Object.entries(pocket.slots)) slot.classList.toggle("is-needed", needed.includes(bonus));
  if (point) view.mark(steps[steps.length - 1]);
}

/**
 * @param {object} props
 * @param {TurningPoint[]} props.points
 * @param {import("./playback.js").Playback} props.playback
 * @param {import("../hud/hud.js").Hud} props.hud
 * @param {(point: TurningPoint) => unknown} props.onTry
 * @param {View} props.ending how the game ended
 */
export function TurningPoints({ points, playback, hud, onTry, ending }) {
  const [open, setOpen] = useState(/** @type {TurningPoint | undefined} */ (undefined));
  useLife((signal) => {
    /** @type {typeof open} */
    let shown;
    function follow() {
      const { resting, playing, seq } = playback;
      const point = playing ? undefined : points.find((each) => each.seq === seq);
      if (!point && !shown) return;
      // Its story stays while its plan is played out.
      setOpen((shown = resting || point === shown ? point : undefined));
      pointOut(hud, resting ? point : undefined);
      if (resting && point) announce(spokenStory(point, resting));
    }
    playback.addEventListener("change", () => !playback.resting && follow(), { signal });
    playback.addEventListener("settle", follow, { signal });
    follow();
  });

  const overview = h(
    "div",
    { class: open ? "story is-away" : "story" },
    ending,
    h("h2", {}, t(points.length ? "review.count" : "review.clean", { count: points.length })),
    h("p", { class: "muted" }, t(points.length ? "review.pick" : "review.none")),
  );
  if (!points.length) return overview;
  const next = open && points[(points.indexOf(open) + 1) % points.length];
  const buttons = points.map((point, index) =>
    h(
      "button",
      { class: point === next ? "point is-next" : "point", "data-kind": point.kind, "aria-pressed": point === open, onClick: () => playback.seek(point.seq) },
      h("i", { class: "pin" }, index + 1),
      " ",
      h("span", {}, titleOf(point)),
    ),
  );
  return [
    h("div", { class: "point-list", role: "group", "aria-label": t("review.points") }, buttons),
    overview,
    // All lie in one place, so that the tallest sets the height and the board never jumps.
    points.map((point) => h("div", { class: point === open ? "story" : "story is-away" }, storyOf(point))),
    h(
      "div",
      { class: open ? "point-offers" : "point-offers is-away" },
      h(IconButton, { path: ICONS.eye, label: t("review.watch"), action: () => void (open && playback.demonstrate(open.plan)) }),
      h(Button, { action: () => open && onTry(open), kind: "primary" }, t("review.try")),
    ),
  ];
}

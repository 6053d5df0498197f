// The puzzles' path, shown one chamber at a time, with a picker for the others.
import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { chamberName, enterChamber } from "../art/chambers.js";
import { showAddress } from "../core/address.js";
import { t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { ICONS } from "../ui/icons.js";
import { IconButton } from "../ui/parts.js";
import { attempt } from "../ui/toast.js";
import { niche } from "./niche.js";
import "./path.css";

/** @type {(chamber?: number) => Promise<PuzzlePath>} With no number, the chamber that the player has reached. */
export const fetchPath = (chamber) => api("GET", chamber ? `puzzles/path?chamber=${chamber}` : "puzzles/path");

/** @type {(puzzles: PuzzleView[], next: PuzzleView | null) => import("../ui/mount.js").View} */
const niches = (puzzles, next) =>
  h(
    "ol",
    { class: "puzzle-niches" },
    puzzles.map((one) => niche(one, { caption: String(one.number), name: t("puzzle.number", { number: one.number }), isNext: one.id === next?.id })),
  );

/** @param {PuzzlePath} path */
export const againSection = ({ again, next }) =>
  again.length > 0 && h("section", { class: "part puzzle-again" }, h("h2", {}, t("puzzle.again")), niches(again, next));

/** @param {{first: PuzzlePath}} props */
export function ChamberSection({ first }) {
  const [{ chamber, chambers, chamber_size: size, puzzles, next, solved, total, clean }, setPath] = useState(first);
  const [wanted, setWanted] = useState(chamber);
  const requests = useRef(0);
  useLayoutEffect(() => enterChamber(chamber), [chamber]);

  /** @param {number} number */
  function turnTo(number) {
    if (number < 1 || number > chambers.length) return;
    const request = ++requests.current;
    setWanted(number);
    attempt(async () => {
      const path = await fetchPath(number).catch((error) => {
        setWanted(chamber);
        throw error;
      });
      if (request !== requests.current) return;
      setPath(path);
      showAddress(`puzzles?chamber=${number}`);
    })();
  }

  const onChange = (/** @type {{currentTarget: HTMLSelectElement}} */ { currentTarget }) => turnTo(Number(currentTarget.value));
  const options = chambers.map((count, index) =>
    h("option", { value: index + 1 }, t("puzzle.chamber", { number: index + 1 }) + (count ? ` · ${count}/${size}` : "")),
  );
  return h(
    "section",
    { class: "part puzzle-chamber" },
    h("h2", { "aria-live": "polite" }, chamber === 1 ? t("puzzle.lessons") : chamberName(chamber)),
    h(
      "div",
      { class: "puzzle-turner" },
      h(IconButton, { path: ICONS.previous, label: t("puzzle.earlier"), action: () => turnTo(wanted - 1), "aria-disabled": wanted === 1 }),
      h("select", { "aria-label": t("puzzle.chooseChamber"), value: wanted, onChange }, options),
      h(IconButton, { path: ICONS.next, label: t("puzzle.later"), action: () => turnTo(wanted + 1), "aria-disabled": wanted === chambers.length }),
    ),
    niches(puzzles, next),
    solved > 0 && h("p", { class: "muted" }, t("puzzle.tally", { solved, total, clean })),
  );
}

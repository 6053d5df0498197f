// The puzzles' path, shown one chamber at a time, with a picker for the others.
import { chamberName, enterChamber } from "../art/chambers.js";
import { t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { fill, h, iconButton } from "../ui/dom.js";
import { ICONS } from "../ui/icons.js";
import { attempt } from "../ui/toast.js";
import { niche } from "./niche.js";
import "./path.css";

/** @type {(chamber?: number) => Promise<PuzzlePath>} With no number, the chamber that the player has reached. */
export const fetchPath = (chamber) => api("GET", chamber ? `puzzles/path?chamber=${chamber}` : "puzzles/path");

/** @type {(puzzles: PuzzleView[], next: PuzzleView | null) => HTMLElement[]} */
const nichesOf = (puzzles, next) =>
  puzzles.map((puzzle) => {
    const { number, id } = puzzle;
    return niche(puzzle, { caption: String(number), name: t("puzzle.number", { number }), isNext: id === next?.id });
  });

/** @param {PuzzlePath} path */
export const againSection = ({ again, next }) =>
  again.length > 0 &&
  h("section", { class: "part puzzle-again" }, h("h2", {}, t("puzzle.again")), h("ol", { class: "puzzle-niches" }, ...nichesOf(again, next)));

/** @type {(first: PuzzlePath, onTurn: (chamber: number) => void) => HTMLElement} */
export function chamberSection(first, onTurn) {
  const { chambers, chamber_size: size, total, clean } = first;
  let [shown, wanted] = [first.chamber, first.chamber];

  /** @param {number} chamber */
  function turnTo(chamber) {
    if (chamber < 1 || chamber > chambers.length) return;
    wanted = chamber;
    attempt(async () => {
      const path = await fetchPath(chamber).catch((error) => {
        wanted = shown;
        picker.value = String(shown);
        throw error;
      });
      if (chamber !== wanted) return;
      show(path);
      onTurn(chamber);
    })();
  }

  const options = chambers.map((solved, index) =>
    h("option", { value: index + 1 }, t("puzzle.chamber", { number: index + 1 }), solved > 0 && ` · ${solved}/${size}`),
  );
  const picker = h("select", { "aria-label": t("puzzle.chooseChamber"), onchange: () => turnTo(Number(picker.value)) }, ...options);
  const earlier = iconButton(ICONS.previous, t("puzzle.earlier"), () => turnTo(wanted - 1));
  const later = iconButton(ICONS.next, t("puzzle.later"), () => turnTo(wanted + 1));
  const name = h("h2", { "aria-live": "polite" });
  const list = h("ol", { class: "puzzle-niches" });

  /** @param {PuzzlePath} path */
  function show({ chamber, puzzles, next }) {
    shown = chamber;
    picker.value = String(chamber);
    name.textContent = chamber === 1 ? t("puzzle.lessons") : chamberName(chamber);
    earlier.ariaDisabled = String(chamber === 1);
    later.ariaDisabled = String(chamber === chambers.length);
    enterChamber(chamber);
    fill(list, ...nichesOf(puzzles, next));
  }

  show(first);
  return h(
    "section",
    { class: "part puzzle-chamber" },
    name,
    h("div", { class: "puzzle-turner" }, earlier, picker, later),
    list,
    first.solved > 0 && h("p", { class: "muted" }, t("puzzle.tally", { solved: first.solved, total, clean })),
  );
}

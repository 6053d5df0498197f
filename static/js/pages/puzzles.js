// The page `/puzzles`: the day's three, and the path through the chambers.
import { h } from "preact";
import { today } from "../core/days.js";
import { t } from "../core/i18n.js";
import { onNewDay } from "../net/fresh.js";
import { daySection, fetchDay } from "../puzzle/day.js";
import { puzzlePath } from "../puzzle/niche.js";
import { againSection, ChamberSection, fetchPath } from "../puzzle/path.js";
import { LinkButton } from "../ui/parts.js";
import { showSheet } from "../ui/sheet.js";

/** Null with a wrong clock, or in an outage: yesterday's three must not be called today's. */
const fetchToday = () => fetchDay(today()).catch(() => null);

/** @param {HTMLElement} root */
export default async function puzzlesPage(root) {
  const asked = Number(new URLSearchParams(location.search).get("chamber"));
  // A chamber that doesn't exist gives way to the player's own.
  const [firstDay, path] = await Promise.all([fetchToday(), fetchPath(asked).catch(() => fetchPath())]);
  const { next, solved } = path;
  const onward = next && h(LinkButton, { to: puzzlePath(next.id), kind: "primary" }, t(solved ? "puzzle.continue" : "puzzle.begin", { number: next.number }));
  const show = (/** @type {PuzzleDay | null} */ day) =>
    showSheet(
      root,
      { title: t("mode.puzzles"), kind: "puzzles" },
      day && daySection(day),
      h(ChamberSection, { first: path }),
      againSection(path),
      onward && h("div", { class: "sheet-foot" }, onward),
    );
  show(firstDay);
  onNewDay(() => fetchToday().then(show));
  // Back may restore this page as it was before a puzzle was solved.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

// The page `/puzzles`: the day's three, and the path through the chambers.
import { t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { today } from "../net/games.js";
import { daySection, fetchDay } from "../puzzle/day.js";
import { puzzlePath } from "../puzzle/niche.js";
import { againSection, chamberSection, fetchPath } from "../puzzle/path.js";
import { h } from "../ui/dom.js";
import { linkOffer } from "../ui/offers.js";
import { showSheet } from "../ui/sheet.js";

/** @param {HTMLElement} root */
export default async function puzzlesPage(root) {
  const asked = Number(new URLSearchParams(location.search).get("chamber"));
  // A wrong clock hides the day, and a chamber that doesn't exist gives way to the player's own.
  const [day, path] = await Promise.all([fetchDay(today()).catch(() => null), fetchPath(asked).catch(() => fetchPath())]);
  const { next, solved } = path;
  const onward = next && t(solved ? "puzzle.continue" : "puzzle.begin", { number: next.number });
  showSheet(
    root,
    { title: t("mode.puzzles"), kind: "puzzles" },
    day && daySection(day),
    chamberSection(path, (chamber) => history.replaceState(null, "", siteUrl(`puzzles?chamber=${chamber}`))),
    againSection(path),
    next && onward && h("div", { class: "sheet-foot" }, linkOffer(onward, puzzlePath(next.id), "primary")),
  );
  // Back may restore this page as it was before a puzzle was solved.
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
}

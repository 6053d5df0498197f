// The top of the menu: what is waiting for the player, and today's tomb and puzzles.
import { h } from "preact";
import { useState } from "preact/hooks";
import { formatNumber, t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { claimWarning } from "../duel/claim.js";
import { nameOf, tileOf } from "../history/game-name.js";
import { useLife } from "../ui/hooks.js";
import { ICONS } from "../ui/icons.js";
import { Icon, Tile } from "../ui/parts.js";
import { sentenceOf } from "../waiting/call.js";
import { followWaiting, refreshWaiting } from "../waiting/list.js";
import { isRow, pageOf } from "../waiting/words.js";

/** @typedef {import("../waiting/words.js").Item} Item */

/** So many lines fit a small phone. If there are more, the last line offers the rest. */
const LINES = 3;

/** @param {OwnGame} game one that is unfinished */
function noteOn({ duel, score }) {
  if (!duel || duel.your_turn) return `${t(duel?.strength ? `bots.${duel.strength}` : "waiting.unfinished")} · ${formatNumber(score)}`;
  if (duel.phase === "invited") return duel.invited ? t("duel.waitingFor", { name: duel.invited }) : t("duel.waiting");
  return t("duel.turnOf", { name: duel.strength ? t(`bots.${duel.strength}`) : (duel.rival ?? t("duel.deleted")) });
}

/** @param {import("../waiting/words.js").Row} item @returns what there is to say of a turn that is late, to either player */
function lateness(item) {
  if (item.kind === "turn") return claimWarning(item);
  const duel = item.kind === "unfinished" && item.game.duel;
  return duel && duel.claim === "now" && t("duel.note.overdue");
}

/** @param {import("../waiting/words.js").Row} item */
function line(item) {
  const unfinished = item.kind === "unfinished" && item.game;
  const late = lateness(item);
  const mode = "game" in item ? item.game.mode : item.kind.startsWith("race") ? "race" : item.kind === "week" ? "daily" : "duel";
  return h(
    "a",
    { key: `${item.kind} ${pageOf(item)}`, class: `waiting-line ${unfinished ? "" : "is-call"}`, href: siteUrl(pageOf(item)), "data-kind": item.kind },
    h(Tile, { kind: tileOf(mode), size: 26 }),
    h("span", {}, ...(unfinished ? [nameOf(unfinished)] : sentenceOf(item)), late && h("small", { class: "claim-warning" }, late)),
    unfinished && h("small", { class: "name" }, noteOn(unfinished)),
    h(Icon, { path: ICONS.next }),
  );
}

/** @type {(mode: Mode, path: string, name: string, note: string, kind?: string) => import("../ui/mount.js").View} */
const todayCard = (mode, path, name, note, kind = "") =>
  h("a", { class: `mode-card ${kind}`, href: siteUrl(path), "data-mode": mode }, h(Tile, { kind: tileOf(mode), size: 44 }), h("b", {}, name), h("small", {}, note));

/** @param {Item[]} items The cards of today's tomb and puzzles, shown even before the list has come. */
function todayCards(items) {
  const tomb = items.find((item) => item.kind === "tomb");
  const puzzles = items.find((item) => item.kind === "puzzles");
  const progress = tomb?.progress ?? "new";
  const solved = puzzles?.solved ? t("menu.puzzles.solved", { solved: puzzles.solved, total: puzzles.total }) : t("mode.puzzle.about");
  return [
    todayCard("daily", "daily", t("today.title"), t(`menu.tomb.${progress}`, { score: tomb?.score ?? 0 }), progress === "finished" ? "" : "is-main"),
    todayCard("puzzle", "puzzles", t("mode.puzzles"), solved),
  ];
}

/** @param {{gameId?: string}} props The game on show is left out. */
export function Waiting({ gameId }) {
  const [items, setItems] = useState(/** @type {Item[]} */ ([]));
  const [expanded, setExpanded] = useState(false);
  useLife((signal) => {
    followWaiting(setItems, signal);
    refreshWaiting();
  });
  const rows = items.filter(isRow).filter((item) => pageOf(item) !== `g/${gameId}`);
  const shown = expanded || rows.length <= LINES ? rows : rows.slice(0, LINES - 1);
  const count = rows.length - shown.length;

  /** @param {{currentTarget: HTMLElement}} event The button goes, so the keyboard moves on to the first line that it stood for. */
  function expand({ currentTarget: { parentElement: section } }) {
    setExpanded(true);
    queueMicrotask(() => section?.querySelectorAll("a")[shown.length].focus({ preventScroll: true }));
  }

  return h(
    "section",
    { class: "waiting", "aria-label": t("menu.waiting") },
    shown.map(line),
    count > 0 && h("button", { type: "button", class: "waiting-line is-more", onClick: expand }, t("menu.more", { count })),
    todayCards(items),
  );
}

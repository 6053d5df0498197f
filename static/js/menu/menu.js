// The menu: what is waiting, six ways to play, and the other pages.
import { h } from "preact";
import { openNewRace } from "../cards/offers.js";
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { tileOf } from "../history/game-name.js";
import { api } from "../net/api.js";
import { startGame } from "../net/games.js";
import { ask, openDialog } from "../ui/dialog.js";
import { Button, Icon, LinkButton, Tile } from "../ui/parts.js";
import { Waiting } from "./waiting.js";
import "./menu.css";

/** @typedef {import("../ui/mount.js").View} View */

const ENTRY_ICONS = {
  treasury: "M4 11h16v8H4zM4 11V9a4 4 0 014-4h8a4 4 0 014 4v2M12 11v3",
  history: "M7 4h10v5a5 5 0 01-10 0zM7 6H4q0 5 4 5M17 6h3q0 5-4 5M12 14v6M8 20h8",
  practice: "M12 4a8 8 0 100 16 8 8 0 000-16M12 8.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M12 12v.1",
  help: "M8.5 9a3.5 3.5 0 115.3 3q-1.8 1-1.8 3M12 19v.1",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4M9 15a2 2 0 100 4 2 2 0 000-4",
  end: "M6 21V4M6 5h12l-3 4 3 4H6",
};
const CIRCLES_TILE = "9";

/**
 * @param {import("../play/live-game.js").LiveGame} [game] the one on show, if any
 * @param {{canEnd?: boolean}} [options] `canEnd` is false where the page has its own way to end the game
 */
export function openMenu(game, { canEnd = true } = {}) {
  const underWay = game?.role === "player" && game.state?.over === false && !game.state.task;
  const isDuel = Boolean(game?.state && "seats" in game.state);
  const clockRuns = underWay && game.timed && !game.clockWaits;
  const life = new AbortController();

  /** @param {() => unknown} action */
  const closing = (action) => () => {
    dialog.close();
    return action();
  };

  /** @param {() => unknown} action one that may lead to another page, while a clock goes on running here */
  const leaving = (action) => async () => (!clockRuns || (await ask("leaveTimed"))) && action();

  /** @param {NewGame} fields */
  async function start(fields) {
    if (!underWay || !game.seq || isDuel || clockRuns || (await ask("leave"))) await startGame(fields);
  }

  async function practise() {
    const fields = await (await lazy(import("./practice.js"))).choosePractice();
    if (fields) await startGame(fields);
  }

  async function end() {
    if (game && (await ask(isDuel ? "resign" : "end", true))) await api("POST", `games/${game.id}/end`, { as: "resign" });
  }

  /** @type {(kind: string, action: () => unknown, name?: string, tile?: string) => View} */
  const card = (kind, action, name = t(`mode.${kind}`), tile = tileOf(kind)) =>
    h(
      Button,
      { class: "mode-card", "data-mode": kind, action: closing(leaving(action)) },
      h(Tile, { kind: tile, size: 44 }),
      h("b", {}, name),
      h("small", {}, t(`mode.${kind}.about`)),
    );

  /** @type {(name: keyof ENTRY_ICONS, action: () => unknown, label?: string) => View} */
  const entry = (name, action, label = t(`menu.${name}`)) =>
    h(Button, { class: `entry is-${name}`, action: closing(action) }, h(Icon, { path: ENTRY_ICONS[name] }), label);

  /** @type {(page: keyof ENTRY_ICONS, label: string) => View} */
  const link = (page, label) => h(LinkButton, { class: "entry", to: page }, h(Icon, { path: ENTRY_ICONS[page] }), label);

  const dialog = openDialog(
    { title: t("menu"), tool: entry("settings", async () => (await lazy(import("./settings.js"))).openSettings()) },
    h("div", { class: "menu-top" }, h(Waiting, { gameId: game?.id }), underWay && canEnd && entry("end", end, t(isDuel ? "resign.yes" : "menu.end"))),
    h(
      "div",
      { class: "choices" },
      card("classic", () => start({ mode: "classic" })),
      card("relaxed", () => start({ mode: "relaxed" })),
      card("sprint", () => start({ mode: "sprint" })),
      card("duel", async () => (await lazy(import("../duel/new-duel.js"))).openNewDuel()),
      card("race", openNewRace),
      card("circles", async () => (await lazy(import("../circle/own-circles.js"))).openCircles(), t("menu.circles"), CIRCLES_TILE),
      h(
        "div",
        { class: "entries" },
        link("treasury", t("menu.treasury")),
        link("history", t("history.title")),
        entry("practice", leaving(practise), t("mode.practice")),
        entry("help", async () => (await lazy(import("./help.js"))).openHelp()),
      ),
    ),
  );
  dialog.classList.add("menu");
  dialog.addEventListener("click", (event) => {
    const href = /** @type {Element} */ (event.target).closest("a")?.href;
    if (!href || !clockRuns || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    closing(leaving(() => location.assign(href)))();
  });
  dialog.addEventListener("close", () => life.abort());
  // Back may bring the page from memory, and should show the board.
  addEventListener("pagehide", () => dialog.close(), life);
}

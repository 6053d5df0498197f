// The menu: what is waiting, then nine choices.
import { h } from "preact";
import { openNewRace } from "../cards/offers.js";
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { siteUrl } from "../core/site.js";
import { tileOf } from "../history/game-name.js";
import { api } from "../net/api.js";
import { startGame } from "../net/games.js";
import { ask, openDialog } from "../ui/dialog.js";
import { Icon, Tile } from "../ui/parts.js";
import { attempt } from "../ui/toast.js";
import { Waiting } from "./waiting.js";
import "./menu.css";

const ENTRY_ICONS = {
  games: "M7 4h10v5a5 5 0 01-10 0zM7 6H4q0 5 4 5M17 6h3q0 5-4 5M12 14v6M8 20h8",
  help: "M8.5 9a3.5 3.5 0 115.3 3q-1.8 1-1.8 3M12 19v.1",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4M9 15a2 2 0 100 4 2 2 0 000-4",
  end: "M6 21V4M6 5h12l-3 4 3 4H6",
};
const CIRCLES_TILE = "9";

async function practise() {
  const fields = await (await lazy(import("./practice.js"))).choosePractice();
  if (fields) await startGame(fields);
}

/**
 * @param {import("../play/live-game.js").LiveGame} [game] the one on show, if any
 * @param {{canEnd?: boolean}} [options] `canEnd` is false where the page has its own way to end the game
 */
export function openMenu(game, { canEnd = true } = {}) {
  const underWay = game?.role === "player" && game.state?.over === false && !game.state.task;
  const isDuel = Boolean(game?.state && "seats" in game.state);
  const life = new AbortController();

  /** @param {() => unknown} action */
  const thenClose = (action) =>
    attempt(() => {
      dialog.close();
      return action();
    });

  /** @param {NewGame} fields */
  async function start(fields) {
    if (!underWay || !game.seq || isDuel || (await ask(game.timed ? "leaveTimed" : "leave"))) await startGame(fields);
  }

  async function end() {
    if (game && (await ask(isDuel ? "resign" : "end", true))) await api("POST", `games/${game.id}/end`);
  }

  /** @type {(kind: string, action: () => unknown, name?: string, tile?: string) => import("../ui/mount.js").View} */
  const card = (kind, action, name = t(`mode.${kind}`), tile = tileOf(kind)) =>
    h(
      "button",
      { type: "button", class: "mode-card", "data-mode": kind, onClick: thenClose(action) },
      h(Tile, { kind: tile, size: 44 }),
      h("b", {}, name),
      h("small", {}, t(`mode.${kind}.about`)),
    );

  /** @type {(name: keyof ENTRY_ICONS, action: () => unknown, label?: string) => import("../ui/mount.js").View} */
  const entry = (name, action, label = t(`menu.${name}`)) =>
    h("button", { type: "button", class: `entry is-${name}`, onClick: thenClose(action) }, h(Icon, { path: ENTRY_ICONS[name] }), label);

  const dialog = openDialog(
    t("menu"),
    h(
      "div",
      { class: "menu-top" },
      h(Waiting, { gameId: game?.id }),
      underWay && canEnd && entry("end", end, t(isDuel ? "resign.yes" : "menu.end")),
    ),
    h(
      "div",
      { class: "choices" },
      card("classic", () => start({ mode: "classic" })),
      card("sprint", () => start({ mode: "sprint" })),
      card("duel", async () => (await lazy(import("../duel/new-duel.js"))).openNewDuel()),
      card("race", openNewRace),
      card("practice", practise),
      card("circles", async () => (await lazy(import("../circle/own-circles.js"))).openCircles(), t("menu.circles"), CIRCLES_TILE),
      h(
        "div",
        { class: "entries" },
        h("a", { class: "entry", href: siteUrl("history") }, h(Icon, { path: ENTRY_ICONS.games }), t("history.title")),
        entry("help", async () => (await lazy(import("./help.js"))).openHelp()),
        entry("settings", async () => (await lazy(import("./settings.js"))).openSettings()),
      ),
    ),
  );
  dialog.classList.add("menu");
  dialog.addEventListener("close", () => life.abort());
  // Back may bring the page from memory, and should show the board.
  addEventListener("pagehide", () => dialog.close(), life);
}

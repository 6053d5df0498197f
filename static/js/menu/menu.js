// The menu: the modes, and the way to everything else.
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { goTo, siteUrl } from "../core/site.js";
import { api } from "../net/api.js";
import { startGame } from "../net/games.js";
import { openNewRace } from "../cards/offers.js";
import { knownToday } from "../today/day.js";
import { ask, openDialog } from "../ui/dialog.js";
import { h, icon } from "../ui/dom.js";
import { SIGNS } from "../ui/icons.js";
import { tileImage } from "../ui/tile-image.js";
import { attempt } from "../ui/toast.js";
import "./menu.css";

const ICONS = {
  games: "M5 5h5.5v5.5H5zM13.5 5H19v5.5h-5.5zM5 13.5h5.5V19H5zM13.5 13.5H19V19h-5.5z",
  circles: SIGNS.people,
  history: "M4 12a8 8 0 102.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4.5l3 2",
  scores: "M7 4h10v5a5 5 0 01-10 0zM7 6H4q0 5 4 5M17 6h3q0 5-4 5M12 14v6M8 20h8",
  help: "M8.5 9a3.5 3.5 0 115.3 3q-1.8 1-1.8 3M12 19v.1",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4M9 15a2 2 0 100 4 2 2 0 000-4",
  profile: "M12 4a4 4 0 100 8 4 4 0 000-8M5 20q1-5 7-5t7 5",
  end: "M6 21V4M6 5h12l-3 4 3 4H6",
};

function historyEntry() {
  const news = Boolean(knownToday()?.news);
  return h(
    "a",
    { class: "entry", href: siteUrl("history") },
    h("span", { class: news && "has-news" }, icon(ICONS.history)),
    t("history.title"),
    news && h("span", { class: "visually-hidden" }, t("history.hasNews")),
  );
}

/** @param {import("../play/live-game.js").LiveGame} game */
export function openMenu(game) {
  const underWay = game.role === "player" && game.state?.over === false && !game.state.task;

  /** @param {() => unknown} action */
  const thenClose = (action) =>
    attempt(() => {
      dialog.close();
      return action();
    });

  const mayLeave = async () => !underWay || !game.seq || ask(game.timed ? "leaveTimed" : "leave");

  /** @param {Parameters<typeof startGame>[0]} fields */
  async function start(fields) {
    if (await mayLeave()) await startGame(fields);
  }

  async function practise() {
    const fields = await (await lazy(import("./practice.js"))).choosePractice();
    if (fields) await start(fields);
  }

  async function playDaily() {
    if (await mayLeave()) goTo("daily");
  }

  async function end() {
    if (await ask("end", true)) await api("POST", `games/${game.id}/end`);
  }

  /** @type {(mode: Mode, tile: string, action: () => unknown, name?: string) => HTMLElement} */
  const modeCard = (mode, tile, action, name = t(`mode.${mode}`)) =>
    h(
      "button",
      { type: "button", class: "mode-card", "data-mode": mode, onclick: thenClose(action) },
      tileImage(tile, 44),
      h("b", {}, name),
      h("small", {}, t(`mode.${mode}.about`)),
    );

  /** @type {(name: keyof ICONS, action: () => unknown) => HTMLElement} */
  const entry = (name, action) =>
    h("button", { type: "button", class: "entry", onclick: thenClose(action) }, icon(ICONS[name]), t(`menu.${name}`));

  const dialog = openDialog(
    t("menu"),
    h(
      "section",
      { class: "modes" },
      h("h3", {}, t("newGame")),
      modeCard("classic", "0", () => start({ mode: "classic" })),
      modeCard("daily", "3", playDaily),
      modeCard("puzzle", "5", () => goTo("puzzles"), t("mode.puzzles")),
      modeCard("sprint", "1", () => start({ mode: "sprint" })),
      modeCard("race", "7", openNewRace),
      modeCard("relaxed", "4", () => start({ mode: "relaxed" })),
      modeCard("practice", "2", practise),
    ),
    h(
      "div",
      { class: "entries" },
      entry("games", async () => (await lazy(import("./my-games.js"))).openMyGames(game.id)),
      historyEntry(),
      entry("circles", async () => (await lazy(import("../circle/own-circles.js"))).openCircles()),
      h("a", { class: "entry", href: siteUrl("scores") }, icon(ICONS.scores), t("offer.scores")),
      entry("help", async () => (await lazy(import("./help.js"))).openHelp()),
      entry("settings", async () => (await lazy(import("./settings.js"))).openSettings()),
      entry("profile", async () => (await lazy(import("../profile/profile.js"))).openProfile()),
      underWay && entry("end", end),
    ),
  );
  dialog.classList.add("menu");
}

// What a game's screen shows of the daily: the chip, the bots' scores, and a note that explains a daily.
import { h } from "preact";
import { today } from "../core/days.js";
import { t } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";
import { onNewDay } from "../net/fresh.js";
import { mount } from "../ui/mount.js";
import { BotsBadge } from "./bots.js";
import { TodayChip } from "./chip.js";
import { followTitle } from "./title.js";

/** @typedef {import("../play/live-game.js").LiveGame} LiveGame */

const PAST_DAY_NOTE_MS = 5000;

/** @type {(game: LiveGame, details: Game) => void} Explains a daily until its first move. A ranked one is explained only once. */
function explain(game, { ranked, series, state }) {
  const [known, about] = series === "short" ? ["knowsShortDaily", "today.about.short"] : ["knowsDaily", "today.about.ranked"];
  if (ranked && recall(known, false)) return;
  const textContent = t(ranked ? about : "today.about.unranked", { count: state.moves_left ?? 0 });
  const note = Object.assign(document.createElement("p"), { className: "toast day-note", textContent });
  document.getElementById("toasts")?.replaceChildren(note);
  // On a small phone it lies over the way to today's tomb.
  if (!ranked) setTimeout(() => note.remove(), PAST_DAY_NOTE_MS);
  game.on("state", ({ over }) => {
    if (!note.isConnected || !(game.seq || over)) return;
    note.remove();
    if (ranked) remember(known, true);
  });
}

/**
 * @param {LiveGame} game
 * @param {import("../hud/hud.js").Hud} hud
 * @returns {(details: Game) => void} call it after the board is drawn, so that it delays nothing
 */
export function showToday(game, hud) {
  const [bots, chip] = [0, 1].map(() => Object.assign(document.createElement("span"), { className: "contents" }));
  hud.badges.prepend(bots);
  hud.badges.append(chip);
  /** @type {Game | undefined} */
  let known;

  function showChip() {
    const isTodays = known?.ranked && known.date === today() && known.series === "short" && game.role === "player";
    // Nothing should draw the eye from a game against the clock, and a last card has a chip of its own.
    const wanted = !isTodays && !known?.seconds && !known?.ended;
    mount(chip, wanted && h(TodayChip, { key: Boolean(known), gameId: game.id, asks: Boolean(known) }));
  }
  showChip();
  onNewDay(showChip);

  return (details) => {
    const { date, series, to_beat: target, ended } = details;
    if (series === "short" && !known) {
      followTitle(details, (name, about) => {
        hud.door.setTitle(name, about);
        document.title = `${name} · ${t("title")}`;
      });
      if (!target && !ended) mount(bots, h(BotsBadge, { game, details }));
    }
    known = details;
    showChip();
    if (date && !target && game.role === "player" && !game.seq && !ended) explain(game, details);
  };
}

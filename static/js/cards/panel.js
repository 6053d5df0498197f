// The card beside a board that is not being played: one that is watched, or one that is over.
import { h } from "preact";
import { api } from "../net/api.js";
import { playEnding } from "../sound/sound.js";
import { mount } from "../ui/mount.js";
import { dailyCard } from "./daily-card.js";
import { endingCard } from "./ending.js";
import { setAsideCard } from "./set-aside-card.js";
import { WatchingCard } from "./watching.js";
import "./cards.css";

/** @type {(details: Game) => Promise<Game>} Drops the viewer's open attempt on these tiles, unless it is against this very game. */
async function withOwnAttemptOnly(details) {
  const attempt = details.attempt && (await api("GET", `games/${details.attempt}`));
  return attempt && attempt.to_beat?.game !== details.id ? { ...details, attempt: null } : details;
}

/** @type {(details: Game, own: boolean) => Promise<import("../ui/mount.js").View>} */
async function lastCard(details, own) {
  if (own && details.counts_instead) return setAsideCard(details);
  return own && details.series === "short" && details.mode !== "challenge" ? dailyCard(details) : endingCard(details, own);
}

/** @type {(parent: HTMLElement, game: import("../play/live-game.js").LiveGame, details: Game) => Promise<void>} */
export async function showPanel(parent, game, details) {
  const own = game.role === "player";
  details = await withOwnAttemptOnly(details);
  const card = game.state?.over ? await lastCard(details, own) : h(WatchingCard, { game, details });
  const played = document.activeElement?.closest(".board");
  mount(parent, card);
  playEnding(own && details.personal_best);
  // The card, not its first button: one key press too many must not start a new game.
  if (own && played) /** @type {HTMLElement} */ (parent.querySelector(".card")).focus({ preventScroll: true });
}

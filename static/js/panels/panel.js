// The card beside a board that is not being played: one that is watched, or one that is over.
import { loadStyles } from "../core/site.js";
import { fill } from "../ui/dom.js";
import { endingCard } from "./ending.js";
import { watchingCard } from "./watching.js";

/** @type {(parent: HTMLElement, game: import("../game/live-game.js").LiveGame, details: Game) => Promise<void>} */
export async function showPanel(parent, game, details) {
  const own = game.role === "player";
  const [card] = await Promise.all([
    game.state?.over ? endingCard(details, own) : watchingCard(details),
    loadStyles("panels"),
  ]);
  const played = document.activeElement?.closest(".board");
  fill(parent, card);
  // The card, not its first button: one key press too many must not start a new game.
  if (own && played) card.focus({ preventScroll: true });
}

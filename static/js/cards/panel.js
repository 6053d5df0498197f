// The card beside a board that is not being played: one that is watched, or one that is over.
import { fill } from "../ui/dom.js";
import { endingCard } from "./ending.js";
import { watchingCard } from "./watching.js";
import "./cards.css";

/** @type {(parent: HTMLElement, game: import("../play/live-game.js").LiveGame, details: Game) => Promise<void>} */
export async function showPanel(parent, game, details) {
  const own = game.role === "player";
  const card = game.state?.over ? await endingCard(details, own) : watchingCard(game, details);
  const played = document.activeElement?.closest(".board");
  fill(parent, card);
  // The card, not its first button: one key press too many must not start a new game.
  if (own && played) card.focus({ preventScroll: true });
}

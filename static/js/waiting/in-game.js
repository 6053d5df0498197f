// What is waiting, beside a board: the notice, the dot on the menu's button, and a question before a link leads away.
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { callSlot } from "../ui/call-slot.js";
import { attempt } from "../ui/toast.js";
import { callsHere, followWaiting, listenForWaiting, refreshWaiting } from "./list.js";

/**
 * @param {import("../play/live-game.js").LiveGame} game
 * @param {{menuButton: HTMLElement, element: HTMLElement, signal: AbortSignal}} screen
 */
export function showWaiting(game, { menuButton, element, signal }) {
  element.querySelector(".lintel")?.append(callSlot);
  followWaiting(() => {
    const hasCalls = callsHere().length > 0;
    menuButton.classList.toggle("has-calls", hasCalls);
    menuButton.ariaLabel = t(hasCalls ? "waiting.menuWithNews" : "menu");
  }, signal);

  let wasOver = true;
  game.on("state", ({ over, task }) => {
    // A result that is on show must not be told of later as one that was missed.
    if (over && !wasOver && !task && game.role === "player") refreshWaiting();
    wasOver = over;
    // A visitor becomes a player by accepting a duel.
    if (game.role === "player") listenForWaiting();
  });

  let wanted = "";
  const askToLeave = attempt(async () => {
    const { ask } = await lazy(import("../ui/dialog.js"));
    if (await ask(game.timed ? "leaveTimed" : "leave")) location.assign(wanted);
  });
  // A thumb that strays from the board must not take a player out of their game.
  element.addEventListener("click", (event) => {
    const link = event.target instanceof Element && event.target.closest(".call, .badges .today-chip");
    if (!(link instanceof HTMLAnchorElement) || !game.playable || !game.seq || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    wanted = link.href;
    askToLeave();
  });
}

// The page `/treasury`: a player's finds, stars and streak.
import { h } from "preact";
import { today } from "../core/days.js";
import { goTo } from "../core/site.js";
import { Treasury } from "../finds/treasury.js";
import { api } from "../net/api.js";
import { startGame } from "../net/games.js";
import { showPage } from "../ui/sheet.js";

/** Once the day's tomb is played, the next door is in a game under way, or else in one that can't be lost. */
async function playOn() {
  const game = (await api("GET", "me/games")).unfinished.find(({ mode }) => mode === "classic" || mode === "relaxed");
  return game ? goTo(`g/${game.id}`) : startGame({ mode: "relaxed" });
}

/** @param {HTMLElement} root */
export default async function treasuryPage(root) {
  const [hoard, { streak, progress }] = await Promise.all([api("GET", "treasury"), api("GET", `today?date=${today()}`)]);
  showPage(root, h(Treasury, { hoard, streak, play: progress === "finished" ? playOn : () => goTo("daily") }));
}

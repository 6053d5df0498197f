// One leaderboard, with the caller's place and the way on to it.
import { t } from "../core/i18n.js";
import { api, errorKey } from "../net/api.js";
import { startGame, today } from "../net/games.js";
import { h } from "../ui/dom.js";
import { linkOffer, offer } from "../ui/offers.js";
import { tileImage } from "../ui/tile-image.js";
import { ranking } from "./ranking.js";
import "./scores.css";

/** @param {string} text */
const vacancy = (text) => h("div", { class: "vacancy" }, tileImage("5", 72), h("p", { role: "status" }, text));

/** @type {(date: string | null) => HTMLElement | false} */
function invitation(date) {
  if (date) return date === today() && linkOffer(t("hidden.play"), "daily", "primary");
  return offer(t("scores.play"), () => startGame({ mode: "classic" }), "primary");
}

/**
 * @param {string | null} date a daily's, or null for all time
 * @param {() => unknown} retry
 * @returns {Promise<import("../ui/dom.js").Child[]>} the board, or why it could not be had
 */
export async function leaderboard(date, retry) {
  try {
    const { scores, rank } = await api("GET", date ? `scores?mode=daily&date=${date}` : "scores?mode=classic");
    const foot = rank ? h("p", { class: "own-rank" }, t("scores.rank", { rank })) : invitation(date);
    return [
      scores.length ? ranking(t("offer.scores"), scores) : vacancy(t(date ? "scores.emptyDay" : "scores.empty")),
      h("p", { class: "muted" }, t(date ? "scores.aboutDaily" : "scores.about")),
      foot && h("div", { class: "sheet-foot" }, foot),
    ];
  } catch (error) {
    return [vacancy(t(errorKey(error))), offer(t("error.retry"), retry)];
  }
}

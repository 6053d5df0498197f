// The time left in a game that has a clock of its own, which may wait for the first move.
import { pause } from "../core/files.js";
import { formatClock, t } from "../core/i18n.js";
import { COUNTDOWN_SECONDS } from "../core/numbers.js";
import { prefersStillness } from "../core/settings.js";
import { api, isTransient } from "../net/api.js";
import { playSound } from "../sound/sound.js";
import { fill, h, write } from "../ui/dom.js";
import { announce } from "../ui/toast.js";

export const LAST_SECONDS = 10;
const SPOKEN_SECONDS = [60, 30, LAST_SECONDS];

/** @param {number} left a second that has just begun, which is said or sounded if it is worth it */
export function callTime(left) {
  if (SPOKEN_SECONDS.includes(left)) announce(t("say.hurry", { count: left }));
  if (left <= COUNTDOWN_SECONDS) playSound("pick");
}

/** @type {(details: Game) => number | null} The deadline by this device's clock, late by the answer's travel time. */
const deadlineIn = ({ ends_at: endsAt, now }) => (endsAt === null ? null : Date.now() + (endsAt - now) * 1000);

/**
 * @param {import("./live-game.js").LiveGame} game
 * @param {HTMLElement} badge
 * @returns {(details: Game) => void} takes what the socket does not tell
 */
export function runClock(game, badge) {
  const [digits, note] = [h("b", { translate: "no" }), h("span", {}, " ", t("badge.clockWaits"))];
  /** The game's whole length, or 0 if it has no clock or is over. */
  let seconds = 0;
  /** @type {number | null} Null while the clock waits. */
  let deadline = null;
  let moved = false;
  let shown = 0;
  let timer = 0;
  fill(badge, digits, note);

  function tick() {
    clearTimeout(timer);
    badge.hidden = !seconds;
    badge.classList.toggle("is-waiting", seconds > 0 && deadline === null);
    if (!seconds) return;
    if (deadline !== null) note.remove();
    const milliseconds = Math.max((deadline ?? Infinity) - Date.now(), 0);
    const left = Math.min(Math.ceil(milliseconds / 1000), seconds);
    if (deadline !== null && left) timer = window.setTimeout(tick, (milliseconds % 1000) + 5);
    if (left === shown) return;
    shown = left;
    write(digits, formatClock(left));
    badge.classList.toggle("is-urgent", left <= LAST_SECONDS);
    if (left) callTime(left);
    if (left <= LAST_SECONDS && !prefersStillness()) badge.animate({ scale: [1.25, 1] }, 300);
  }

  /** @param {number} [latest] a deadline that is known not to be early */
  async function askServer(latest = Infinity) {
    for (; seconds && !game.locked; await pause()) {
      try {
        const reading = deadlineIn(await api("GET", `games/${game.id}`));
        if (reading !== null) deadline = Math.min(reading, latest);
        return tick();
      } catch (error) {
        if (!isTransient(error)) return;
      }
    }
  }

  game.on("message", (message) => {
    if (message.type !== "snapshot" && message.type !== "diff") return;
    moved = message.seq > 0;
    if (message.type === "diff" && seconds && deadline === null) {
      deadline = Date.now() + seconds * 1000;
      tick();
      askServer(deadline);
    }
    // The page's first answer may have waited for its code, and a device may have slept since.
    if (message.type === "snapshot" && (moved || deadline !== null)) askServer();
  });

  return (details) => {
    if (seconds && details.ended === "time") announce(t("say.timeUp"));
    seconds = details.ended ? 0 : (details.seconds ?? 0);
    deadline = deadlineIn(details);
    tick();
    if (moved && deadline === null) askServer();
  };
}

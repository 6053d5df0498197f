// The pills under the score: the mode, the score to beat, the clock, and who is watching.
import { dayOf } from "../core/days.js";
import { formatDay, t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { fill, h, icon } from "../ui/dom.js";
import { ICONS } from "../ui/icons.js";
import { runClock } from "./clock.js";
import { describeTarget } from "./target.js";

const REFRESH_MS = 3000;

/**
 * @param {import("./live-game.js").LiveGame} game
 * @param {HTMLElement} parent
 * @returns {(details: Game) => void} takes what the socket does not tell
 */
export function showBadges(game, parent) {
  const [mode, target, clock, watchers] = ["mode", "target", "clock", "watchers"].map((kind) =>
    parent.appendChild(h("span", { class: `badge ${kind}`, role: kind === "clock" && "timer", hidden: true })),
  );
  /** @type {Pick<Game, "to_beat" | "to_beat_final">} */
  let challenge = { to_beat: null, to_beat_final: true };
  const describeClock = runClock(game, clock);
  let refreshTimer = 0;

  /** @type {(badge: HTMLElement, ...content: import("../ui/dom.js").Child[]) => void} */
  const show = (badge, ...content) => void (fill(badge, ...content).hidden = !content[0]);

  function showTarget() {
    const words = game.state && describeTarget(challenge, game.state);
    const name = challenge.to_beat?.name;
    show(target, words && t(words.key, { score: words.score }), name && " ", name && h("bdi", {}, name));
    target.classList.toggle("is-won", Boolean(words?.won));
  }

  /** Keeps up with a challenged game that is still being played. */
  function followChallenged() {
    clearTimeout(refreshTimer);
    if (challenge.to_beat_final || game.state?.over || game.locked) return;
    refreshTimer = window.setTimeout(async () => {
      const details = document.hidden ? null : await api("GET", `games/${game.id}`).catch(() => null);
      challenge = details ?? challenge;
      showTarget();
      followChallenged();
    }, REFRESH_MS);
  }

  game.on("state", showTarget);
  game.on("message", (message) => {
    if (message.type !== "watchers" && message.type !== "snapshot") return;
    const count = message.type === "watchers" ? message.count : message.watchers;
    show(watchers, count > 0 && game.role === "player" && icon(ICONS.eye), t("badge.watchers", { count }));
  });

  return (details) => {
    const name = details.date ? formatDay(dayOf(details.date)) : t(`mode.${details.mode}`);
    challenge = details;
    // A short daily has its name over the board.
    show(mode, details.offers.label && !details.to_beat && details.series !== "short" && name);
    showTarget();
    followChallenged();
    describeClock(details);
  };
}

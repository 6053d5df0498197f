// The pills under the score: the mode, the score to beat, the clock, and who is watching.
import { formatClock, formatDay, t } from "../core/i18n.js";
import { dayOf } from "../net/games.js";
import { fill, h, icon, ICONS } from "../ui/dom.js";
import { announce } from "../ui/toast.js";

const URGENT_SECONDS = 10;

/**
 * @param {import("./live-game.js").LiveGame} game
 * @param {HTMLElement} parent
 * @returns {(details: Game) => void} takes what the socket does not tell
 */
export function showBadges(game, parent) {
  const [mode, target, clock, watchers] = ["mode", "target", "clock", "watchers"].map((kind) =>
    parent.appendChild(h("span", { class: `badge ${kind}`, role: kind === "clock" && "timer", hidden: true })),
  );
  /** @type {Game["to_beat"]} */
  let toBeat = null;
  let timer = 0;

  /** @type {(badge: HTMLElement, ...content: import("../ui/dom.js").Child[]) => void} */
  const show = (badge, ...content) => void (fill(badge, ...content).hidden = !content[0]);

  function showTarget() {
    if (!toBeat || !game.state) return;
    const beaten = game.state.score > toBeat.score;
    show(target, t(beaten ? "badge.beaten" : "badge.toBeat", { score: toBeat.score }));
    target.classList.toggle("is-won", beaten);
  }

  /** @param {number} deadline by this device's clock, in milliseconds */
  function tick(deadline) {
    const left = Math.max(deadline - Date.now(), 0);
    const seconds = Math.ceil(left / 1000);
    show(clock, formatClock(seconds));
    clock.classList.toggle("is-urgent", seconds <= URGENT_SECONDS);
    if (seconds === URGENT_SECONDS) announce(t("say.hurry", { count: seconds }));
    if (left) timer = window.setTimeout(tick, (left % 1000) + 5, deadline);
  }

  game.on("state", showTarget);
  game.on("message", (message) => {
    const count = message.type === "watchers" ? message.count : message.watchers;
    if (count === undefined) return;
    show(watchers, count > 0 && game.role === "player" && icon(ICONS.eye), t("badge.watchers", { count }));
  });

  return (details) => {
    const name = details.date ? formatDay(dayOf(details.date)) : t(`mode.${details.mode}`);
    toBeat = details.to_beat;
    show(mode, details.mode !== "classic" && !toBeat && name);
    showTarget();
    clearTimeout(timer);
    show(clock);
    if (details.ends_at && !details.ended) tick(Date.now() + (details.ends_at - details.now) * 1000);
  };
}

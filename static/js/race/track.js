// A race under way: one's own game, or for an onlooker anyone's, with the clock and the rivals.
import { t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { mountGame } from "../play/screen.js";
import { fill, h, icon } from "../ui/dom.js";
import { ICONS } from "../ui/icons.js";
import { mount, unmount } from "../ui/mount.js";
import { nameDocument } from "../ui/sheet.js";
import { announce } from "../ui/toast.js";
import { byScore } from "./state.js";
import { rivalList } from "./rivals.js";
import { RaceTimer } from "./timer.js";
import "./race.css";

/**
 * @param {HTMLElement} root
 * @param {RaceState} first
 * @param {import("./time.js").ServerClock} clock
 * @param {import("../play/screen.js").GameOptions["onMenu"]} onMenu
 */
export function showTrack(root, first, clock, onMenu) {
  const { yours } = first;
  let latest = first;
  const seats = first.race.players.filter(({ id }) => yours.includes(id));
  const own = seats.find(({ id }) => id === first.you) ?? seats[0];
  const timer = new RaceTimer(first.race, clock, () => screen?.setLocked(!timer.open));
  let watching = !own;
  /** It moves from one game's screen to the next, with its buttons. */
  const rivals = h("div", { class: "contents" });
  /** @type {import("../play/screen.js").GameScreen | undefined} */
  let screen;
  /** @type {string | undefined} */
  let followed;

  function showRivals() {
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    mount(rivals, rivalList(latest, followed, watching ? follow : null));
    // A row that is overtaken is moved, which takes its focus.
    if (focused !== document.activeElement && rivals.contains(focused)) focused.focus({ preventScroll: true });
  }

  /** @param {import("../play/screen.js").GameScreen} ended one's own, which the deadline too may have ended */
  async function offerToWatch(ended) {
    const details = await api("GET", `games/${ended.game.id}`).catch(() => null);
    if (details?.ended !== "by_player" || ended !== screen) return;
    ended.hud.view.element.append(h("p", { class: "stopped" }, t("race.stopped")));
    announce(t("race.stopped"));
    watching = true;
    showRivals();
  }

  /** @param {Racer} racer */
  function follow(racer) {
    if (racer.id === followed) return;
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    followed = racer.id;
    screen?.destroy();
    const mounted = (screen = mountGame(root, { id: String(racer.game), terms: { timed: true, relaxed: true }, locked: !timer.open, onMenu }));
    const { hud, game } = mounted;
    hud.element.classList.add("is-race");
    hud.badges.before(h("div", { class: "dials" }, hud.element.querySelector(".score"), timer.element));
    // On a wide screen the rivals get a wing to themselves.
    hud.tools.before(hud.pocket.element, hud.message);
    hud.view.element.append(timer.curtain);
    fill(hud.panels, rivals);
    if (!yours.includes(racer.id)) {
      const words = h("span", { class: "name" }, t("race.watching", { name: racer.name }));
      fill(hud.badges, h("span", { class: "badge" }, icon(ICONS.eye), words));
    }
    let over = false;
    game.on("state", (state, diff) => {
      // The list returns to the page with the screen's first state, and takes its focus back then.
      if (!diff && document.activeElement === document.body) focused.focus();
      if (state.over && !over && game.role === "player") offerToWatch(mounted);
      over = state.over;
    });
    showRivals();
  }

  nameDocument(t("mode.race"));
  return {
    /** @param {RaceState} state */
    update(state) {
      const { race } = (latest = state);
      const [leader] = byScore(race);
      if (leader && !race.players.some(({ id }) => id === followed)) follow(followed ? leader : (own ?? leader));
      showRivals();
      timer.tick();
    },
    destroy() {
      timer.stop();
      unmount(rivals);
      screen?.destroy();
    },
  };
}

// A race under way: one's own game, or for a latecomer anyone's, with the clock and the rivals.
import { t } from "../core/i18n.js";
import { mountGame } from "../play/screen.js";
import { fill, h, icon, ICONS } from "../ui/dom.js";
import { nameDocument } from "../ui/sheet.js";
import { rivalList } from "./rivals.js";
import { byScore } from "./roster.js";
import { RaceTimer } from "./timer.js";
import "./race.css";

/**
 * @param {HTMLElement} root
 * @param {Race} first
 * @param {string | null} you
 * @param {import("./time.js").ServerClock} clock
 * @param {import("../play/screen.js").GameOptions["onMenu"]} onMenu
 * @returns {RaceView}
 */
export function showTrack(root, first, you, clock, onMenu) {
  const own = first.players.find(({ id }) => id === you);
  const rivals = rivalList(you, own ? null : follow);
  const timer = new RaceTimer(first, clock, () => screen?.setLocked(!timer.open));
  let race = first;
  /** @type {import("../play/screen.js").GameScreen | undefined} */
  let screen;
  /** @type {string | undefined} */
  let followed;

  /** @param {Racer} racer */
  function follow(racer) {
    if (racer.id === followed) return;
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    followed = racer.id;
    screen?.destroy();
    screen = mountGame(root, { id: String(racer.game), racing: true, locked: !timer.open, onMenu });
    const { chamber, game } = screen;
    chamber.element.classList.add("is-race");
    chamber.badges.before(h("div", { class: "dials" }, chamber.element.querySelector(".score"), timer.element));
    // On a wide screen the rivals get a wing to themselves.
    chamber.tools.before(chamber.pocket.element, chamber.message);
    chamber.view.element.append(timer.curtain);
    fill(chamber.panels, rivals.element);
    if (!own) {
      const words = h("span", { class: "name" }, t("race.watching", { name: racer.name }));
      fill(chamber.badges, h("span", { class: "badge" }, icon(ICONS.eye), words));
    }
    // The list returns to the page with the screen's first state, and takes its focus back then.
    game.on("state", (_, diff) => !diff && document.activeElement === document.body && focused.focus());
    rivals.show(race, followed);
  }

  nameDocument(t("mode.race"));
  return {
    update(latest) {
      race = latest;
      const [leader] = byScore(race);
      if (leader && !race.players.some(({ id }) => id === followed)) follow(followed ? leader : (own ?? leader));
      rivals.show(race, followed);
      timer.tick();
    },
    destroy() {
      timer.stop();
      screen?.destroy();
    },
  };
}

// Who is in a lobby.
import { t } from "../core/i18n.js";
import { fill, h, iconButton, ICONS } from "../ui/dom.js";
import { tileImage } from "../ui/tile-image.js";
import { attempt } from "../ui/toast.js";
import { tag } from "../scores/ranking.js";
import { roster } from "./roster.js";

/** @param {string} id @returns {string} a tile to stand for that player, the same on every screen */
const emblemOf = (id) => String([...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 10);

/**
 * @param {string} you
 * @param {(player: string) => unknown} remove
 */
export function guestList(you, remove) {
  const element = h("ul", { class: "rows guests", tabindex: -1, "aria-label": t("race.players") });
  /** @type {string | null} */
  let host = null;

  const showRacers = roster(element, ({ id }) => {
    const name = h("bdi", { class: "name" });
    const details = h("span", { class: "details" });
    const removal = iconButton(ICONS.close, "", attempt(() => remove(id)));
    const who = h("span", { class: "who" }, name, details);
    return {
      element: h("li", { class: `row ${id === you ? "is-you" : ""}` }, tileImage(emblemOf(id), 34), who, removal),
      update(racer) {
        const away = !racer.present && !racer.bot && id !== you;
        name.textContent = racer.name;
        const strength = racer.strength && h("small", { class: "tag is-bot" }, t(`race.strength.${racer.strength}`).toLowerCase());
        fill(details, id === you && tag("you"), id === host && tag("host"), racer.bot && tag("bot"), strength, away && tag("away"));
        removal.hidden = host !== you || id === you;
        removal.title = removal.ariaLabel = t("race.remove", { name: racer.name });
      },
    };
  });

  return {
    element,
    /** @param {Race} race */
    show(race) {
      host = race.host;
      showRacers(race.players);
    },
  };
}

// The player's unfinished games and best games.
import { formatDay, formatNumber, t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { api, getSession } from "../net/api.js";
import { dayOf } from "../net/games.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @typedef {{id: string, mode: Mode, date: string | null, score: number, level: number, played_at: number}} Summary */

/** @type {(game: Summary, current: boolean) => HTMLElement} */
function row({ id, mode, date, score, level, played_at: playedAt }, current) {
  const when = current ? t("games.current") : formatDay(date ? dayOf(date) : new Date(playedAt * 1000));
  return h(
    "li",
    {},
    h(
      "a",
      { href: siteUrl(`g/${id}`), "aria-current": current && "page" },
      h("span", {}, t(`mode.${mode}`)),
      h("small", {}, `${t("level", { level })} · ${when}`),
      h("b", {}, formatNumber(score)),
    ),
  );
}

/** @param {string} currentId */
export async function openMyGames(currentId) {
  /** @type {Record<string, Summary[]>} */
  const lists = (await getSession()).player ? await api("GET", "me/games?played=true") : { unfinished: [], best: [] };
  const sections = ["unfinished", "best"].map((name) =>
    h(
      "section",
      { class: `game-list ${name}` },
      h("h3", {}, t(`games.${name}`)),
      lists[name].length
        ? h("ul", {}, ...lists[name].map((game) => row(game, game.id === currentId)))
        : h("p", { class: "muted" }, t(`games.${name}.none`)),
    ),
  );
  openDialog(t("menu.games"), ...sections);
}

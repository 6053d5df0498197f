// The player's unfinished games, best games, and those set aside when two players were joined.
import { formatDay, formatNumber, t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { nameOf } from "../history/game-name.js";
import { api, getSession } from "../net/api.js";
import { dayOf } from "../net/games.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @type {(game: OwnGame, current: boolean) => HTMLElement} */
function row(game, current) {
  const { id, date, score, level, puzzle, played_at: playedAt } = game;
  const when = current ? t("games.current") : formatDay(date ? dayOf(date) : new Date(playedAt * 1000));
  return h(
    "li",
    {},
    h(
      "a",
      { href: siteUrl(`g/${id}`), "aria-current": current && "page" },
      h("span", {}, nameOf(game)),
      // A puzzle's level and score mean nothing.
      h("small", {}, puzzle ? when : `${t("level", { level })} · ${when}`),
      h("b", {}, !puzzle && formatNumber(score)),
    ),
  );
}

/** @type {(kind: string, games: OwnGame[], currentId: string, note: string | false) => HTMLElement} */
const section = (kind, games, currentId, note) =>
  h(
    "section",
    { class: `game-list ${kind}` },
    h("h3", {}, t(`games.${kind}`)),
    note && h("p", { class: "muted" }, note),
    games.length > 0 && h("ul", {}, ...games.map((game) => row(game, game.id === currentId))),
  );

/** @param {string} currentId */
export async function openMyGames(currentId) {
  const { player } = await getSession();
  /** @type {OwnGames} */
  const { unfinished, best, set_aside: setAside } = player ? await api("GET", "me/games?played=true") : { unfinished: [], best: [] };
  openDialog(
    t("menu.games"),
    section("unfinished", unfinished, currentId, !unfinished.length && t("games.unfinished.none")),
    section("best", best, currentId, !best.length && t("games.best.none")),
    setAside && section("aside", setAside, currentId, t("games.aside.about")),
  );
}

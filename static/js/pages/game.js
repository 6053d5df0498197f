// The pages `/`, `/daily` and `/g/{id}`: one game, with the badges and the panel that its moment calls for.
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { siteUrl } from "../core/site.js";
import { showBadges } from "../play/badges.js";
import { mountGame } from "../play/screen.js";
import { api } from "../net/api.js";
import { findDaily, resumeOrCreateGame } from "../net/games.js";
import { share } from "../share/share.js";
import { openMenu } from "./open-menu.js";

const HIDDEN_DAILY = 4403;
const RETRY_MS = 3000;

/** @type {(root: HTMLElement, givenId: string) => Promise<void>} */
export default async function gamePage(root, givenId) {
  const wantsDaily = /\/daily\/*$/i.test(location.pathname);
  const id = givenId || (await (wantsDaily ? findDaily() : resumeOrCreateGame()));
  history.replaceState(history.state, "", siteUrl(`g/${id}`));
  document.title = t("title");

  async function onShare() {
    if (game.role === "player") return (await lazy(import("../menu/invite.js"))).openInvite(game);
    return share({ path: `g/${id}`, title: t("title"), text: t("sharing.lookText") });
  }
  const { game, chamber, destroy } = mountGame(root, { id, onMenu: openMenu, onShare });
  const describeBadges = showBadges(game, chamber.badges);
  let presented = "";
  let gone = false;

  async function present() {
    const moment = `${game.role} ${game.state?.over}`;
    if (moment === presented || gone) return;
    presented = moment;
    try {
      /** @type {Game} */
      const details = await api("GET", `games/${id}`);
      const own = game.role === "player";
      if (own && details.race && !details.ended) return location.replace(siteUrl(`r/${details.race}`));
      Object.assign(game, { timed: details.ends_at !== null, relaxed: details.relaxed });
      game.relax();
      describeBadges(details);
      const panels = game.state?.over || !own ? await lazy(import("../cards/panel.js")) : null;
      if (presented !== moment) return;
      if (panels) await panels.showPanel(chamber.panels, game, details);
      else chamber.panels.replaceChildren();
    } catch (error) {
      console.warn(error);
      presented = "";
      setTimeout(present, RETRY_MS);
    }
  }

  game.on("state", present);
  game.on("gone", async (code) => {
    gone = true;
    destroy();
    const { showHiddenDaily, showMissing } = await lazy(import("../ui/notice.js"));
    await (code === HIDDEN_DAILY ? showHiddenDaily : showMissing)(root);
  });
}

// The pages `/`, `/daily` and `/g/{id}`: one game with its badges, and a card if it is over or watched.
import { showAddress } from "../core/address.js";
import { reloadSafely } from "../core/files.js";
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { siteUrl } from "../core/site.js";
import { showFinds } from "../finds/in-game.js";
import { api, ApiError } from "../net/api.js";
import { notePlayer } from "../net/games.js";
import { openedGame } from "../net/opening.js";
import { showBadges } from "../play/badges.js";
import { mountGame } from "../play/screen.js";
import { share } from "../share/share.js";
import { showToday } from "../today/in-game.js";
import { mount } from "../ui/mount.js";
import { showFailure, showGone, showHiddenDaily } from "../ui/notice.js";
import { openMenu } from "./open-menu.js";

const HIDDEN_DAILY = 4403;
const RETRY_MS = 3000;

/** @param {import("../play/live-game.js").LiveGame} game */
async function shareGame(game) {
  if (game.role === "player") return (await lazy(import("../menu/invite.js"))).openInvite(game);
  return share({ path: `g/${game.id}`, title: t("title"), text: t("sharing.lookText") });
}

/** @type {(root: HTMLElement, givenId: string) => Promise<void>} */
export default async function gamePage(root, givenId) {
  const opening = openedGame();
  const id = givenId || (await opening).details.id;
  showAddress(`g/${id}`);
  document.title = t("title");

  const terms = { timed: false, relaxed: null };
  const { game, hud, destroy } = mountGame(root, { id, terms, onMenu: openMenu, onShare: () => shareGame(game) });
  const describeBadges = showBadges(game, hud.badges);
  const describeFinds = showFinds(game, hud);
  const describeDay = showToday(game, hud);
  /** @type {Game | undefined} The details that came with the page, until they have been used. */
  let first;
  let presented = "";
  let gone = false;

  /** Makes this the current game, which `/` resumes. Any move does so too, so a failure is ignored. */
  function makeCurrent() {
    if (game.playable) api("POST", `games/${id}/take-up`).catch(() => {});
  }

  async function present() {
    const moment = `${game.role} ${game.state?.over}`;
    if (moment === presented || gone) return;
    presented = moment;
    const known = first;
    first = undefined;
    try {
      const loading = game.state?.over || game.role !== "player" ? lazy(import("../cards/panel.js")) : null;
      /** @type {Game} */
      const details = known ?? (await api("GET", `games/${id}`));
      // While its database was away, the server could not tell that this link needs the duel's page.
      if (details.duel) return reloadSafely();
      const own = game.role === "player";
      if (own && details.race && !details.ended) return location.replace(siteUrl(`r/${details.race}`));
      if (own) notePlayer();
      if (givenId) makeCurrent();
      game.describe(details);
      describeBadges(details);
      describeDay(details);
      describeFinds(details);
      const panels = await loading;
      if (presented !== moment) return;
      if (panels) await panels.showPanel(hud.panels, game, details);
      else mount(hud.panels, null);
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
    if (code !== HIDDEN_DAILY) return showGone(root, code);
    const { date, series } = await opening.then(({ details }) => details, (error) => error.body ?? {});
    // Without it, the page's own request got no answer.
    return date ? showHiddenDaily(root, date, series) : showFailure(root, new ApiError(0));
  });
  // Back may bring the page from memory.
  addEventListener("pageshow", ({ persisted }) => persisted && makeCurrent());

  // If the request failed, the socket meets the same error and reports it.
  const opened = await opening.catch(() => null);
  if (!opened || game.state || gone) return;
  first = opened.details;
  game.preview(opened.details, opened.own);
}

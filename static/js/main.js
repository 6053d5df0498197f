// Every page starts here: load the strings and the page's module, then hand it the document.
import { t } from "./core/i18n.js";
import { lazy, lazyEvents } from "./core/lazy.js";
import { recordTrail } from "./core/way-back.js";
import { keepOfflineCopy } from "./core/offline-copy.js";
import offlinePage from "./pages/offline.js";
import { confirmCookie } from "./net/opening.js";
import { keepPushCurrent } from "./push/device.js";
import { followInvitation } from "./share/invitation.js";
import { showFailure } from "./ui/notice.js";
import { offerSignInWhenNeeded } from "./ui/sign-in-bar.js";
import { guardTaps } from "./ui/tap-guard.js";
import { toast } from "./ui/toast.js";
import { signalWhileHidden } from "./waiting/hidden-tab.js";
import { callsHere, followWaiting, listenForWaiting } from "./waiting/list.js";

/** @type {Record<string, () => Promise<{default: (root: HTMLElement, id: string) => unknown}>>} */
const PAGES = {
  calendar: () => import("./pages/calendar.js"),
  circle: () => import("./pages/circle.js"),
  duel: () => import("./pages/duel.js"),
  game: () => import("./pages/game.js"),
  history: () => import("./pages/history.js"),
  install: () => import("./pages/install.js"),
  link: () => import("./pages/link.js"),
  missing: () => import("./pages/missing.js"),
  offline: async () => ({ default: offlinePage }),
  private: () => import("./pages/private.js"),
  puzzle: () => import("./pages/puzzle.js"),
  puzzles: () => import("./pages/puzzles.js"),
  race: () => import("./pages/race.js"),
  replay: () => import("./pages/replay.js"),
  scores: () => import("./pages/scores.js"),
  treasury: () => import("./pages/treasury.js"),
};

const { page = "", id = "" } = document.documentElement.dataset;
const root = /** @type {HTMLElement} */ (document.getElementById("page"));

/** Starts showing notices. Most visits have none, so what draws them comes with the first. */
function showCalls() {
  let wanted = false;
  followWaiting(async () => (wanted ||= callsHere().length > 0) && (await lazy(import("./waiting/call.js"))).showCall());
  signalWhileHidden();
  listenForWaiting();
}

async function start() {
  guardTaps();
  followInvitation();
  recordTrail();
  const { default: show } = await lazy(PAGES[page](), page);
  lazyEvents.addEventListener("wait", () => toast(t("waiting")));
  offerSignInWhenNeeded();
  try {
    await show(root, id);
    // These two are for a browser that is not signed in, or is about to be as someone else.
    if (page !== "private" && page !== "link") showCalls();
    // Without these the game plays as well, and the next page tries again.
    keepPushCurrent().catch(console.warn);
    keepOfflineCopy(page).catch(() => {});
    await confirmCookie();
  } catch (error) {
    showFailure(root, error);
  }
}

if (window.opening) start();

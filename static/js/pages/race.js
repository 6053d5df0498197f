// The page `/r/{id}`: a lobby, the race itself, then its standings.
import { createRef, h } from "preact";
import { showAddress } from "../core/address.js";
import { lazy } from "../core/lazy.js";
import { siteUrl } from "../core/site.js";
import { api, CookiesBlocked, ensurePlayer } from "../net/api.js";
import { openedVisit } from "../net/opening.js";
import { followRace } from "../race/feed.js";
import { Lobby } from "../race/lobby.js";
import { firstState } from "../race/state.js";
import { onwardPath } from "../race/rounds.js";
import { ServerClock } from "../race/time.js";
import { showTrack } from "../race/track.js";
import { findAddresses } from "../share/addresses.js";
import { connectionNote } from "../ui/connection.js";
import { unmount } from "../ui/mount.js";
import { showGone } from "../ui/notice.js";
import { showPage } from "../ui/sheet.js";
import { openMenu } from "./open-menu.js";

/** The board stays for a moment after the end, so that a last hasty tap lands on nothing. */
const CURTAIN_MS = 1400;

const loadResult = () => lazy(import("../race/result.js"));

/** @type {(id: string) => Promise<{player: Player | null, race: Race}>} Fetches the race, and joins it if its lobby has room. */
async function arrive(id) {
  if (navigator.cookieEnabled) return /** @type {any} */ (openedVisit());
  const race = await api("GET", `races/${id}`);
  if (race.phase === "lobby") throw new CookiesBlocked();
  return { player: null, race };
}

/** @type {(root: HTMLElement, id: string) => Promise<void>} */
export default async function racePage(root, id) {
  const { player, race: found } = await arrive(id);
  const onward = onwardPath(found, location.search);
  if (onward) return location.replace(siteUrl(onward));
  // What is copied from the address bar is an invitation, and in nobody's language.
  if (found.current === found.id) showAddress(`r/${found.id}`);

  // Whoever finds no room stays to watch, and may join if a seat comes free.
  const [guest, addresses] = found.phase === "lobby" ? await Promise.all([player ?? ensurePlayer(), findAddresses()]) : [];
  const clock = new ServerClock();
  const connection = connectionNote();
  const name = /** @type {NameHandle} */ (createRef());
  let latest = firstState(found, guest ?? player);
  let [curtain, gone] = [0, false];
  /** @type {ReturnType<typeof showTrack> | undefined} */
  let track;

  async function draw() {
    const { phase } = latest.race;
    if (phase === "running" && !track) {
      name.current?.flush(false);
      // No question about the lobby may lie over the board when the clock starts.
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
      unmount(root);
      track = showTrack(root, latest, clock, openMenu);
    }
    if (track) return track.update(latest);
    if (phase === "finished") {
      const { Result } = await loadResult();
      if (!gone) showPage(root, h(Result, { state: latest, goesAlong: found.rematch === null, name }));
    } else if (guest && addresses) showPage(root, h(Lobby, { state: latest, you: guest, addresses, name }));
    // A game on the screen has its own word for being offline.
    if (!connection.element.isConnected) root.append(connection.element);
  }

  function leaveTrack() {
    clearTimeout(curtain);
    track?.destroy();
    track = undefined;
  }

  /** @type {(state: RaceState, greeting: boolean) => void} */
  function show(state, greeting) {
    latest = state;
    clock.set(state.race.now, greeting);
    draw();
    if (!track || state.race.phase !== "finished") return;
    curtain ||= window.setTimeout(() => loadResult().then(leaveTrack).then(draw), CURTAIN_MS);
  }

  // Browsers open one socket at a time, so this also puts a running game's ahead of the race's.
  show(latest, true);
  followRace(latest, {
    state: show,
    online: connection.show,
    gone(code) {
      gone = true;
      leaveTrack();
      showGone(root, code);
    },
  });
}

// The page `/r/{id}`: a lobby, the race itself, then its standings.
import { api, CookiesBlocked, ensurePlayer } from "../net/api.js";
import { openedVisit } from "../net/opening.js";
import { followRace } from "../race/feed.js";
import { showLobby } from "../race/lobby.js";
import { showResult } from "../race/result.js";
import { ServerClock } from "../race/time.js";
import { showTrack } from "../race/track.js";
import { findAddresses } from "../share/addresses.js";
import { connectionNote } from "../ui/connection.js";
import { showMissing } from "../ui/notice.js";
import { openMenu } from "./open-menu.js";

/** The board stays for a moment after the end, so that a last hasty tap lands on nothing. */
const CURTAIN_MS = 1400;

/** @type {(id: string) => Promise<{player: Player | null, race: Race}>} The visit joins a lobby that has room. */
async function arrive(id) {
  if (navigator.cookieEnabled) return /** @type {any} */ (openedVisit());
  const race = await api("GET", `races/${id}`);
  if (race.phase === "lobby") throw new CookiesBlocked();
  return { player: null, race };
}

/** @type {(root: HTMLElement, id: string) => Promise<void>} */
export default async function racePage(root, id) {
  const { player, race: found } = await arrive(id);
  // Whoever finds no room stays to watch, and may join if a seat comes free.
  const [guest, addresses] = found.phase === "lobby" ? await Promise.all([player ?? ensurePlayer(), findAddresses()]) : [];
  const you = (guest ?? player)?.id ?? null;
  const clock = new ServerClock();
  const connection = connectionNote();
  let phase = "";
  /** @type {RaceView | undefined} */
  let view;
  /** @type {Race} */
  let latest;

  /** @param {Race} race */
  function open(race) {
    view?.destroy?.();
    if (race.phase === "finished") view = showResult(root, race, you);
    else if (race.phase === "running") view = showTrack(root, race, you, clock, openMenu);
    else if (guest && addresses) view = showLobby(root, race, guest, addresses);
    // A game on the screen has its own word for being offline.
    if (race.phase !== "running") root.append(connection.element);
    view?.update(latest);
  }

  /** @type {(race: Race, greeting: boolean) => void} */
  function show(race, greeting) {
    const before = phase;
    [latest, phase] = [race, race.phase];
    clock.set(race.now, greeting);
    if (phase === before) return view?.update(race);
    if (before !== "running") return open(race);
    view?.update(race);
    // Someone who saw the race end goes along to a rematch, however soon it is called.
    setTimeout(open, CURTAIN_MS, { ...race, rematch: null });
  }

  // Browsers open one socket at a time, so this also puts a running game's ahead of the race's.
  show(found, true);
  followRace(id, {
    race: show,
    online: connection.show,
    gone() {
      view?.destroy?.();
      showMissing(root);
    },
  });
}

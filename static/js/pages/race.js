// The page `/r/{id}`: a lobby, the race itself, then its standings.
import { MOST_RACERS } from "../core/numbers.js";
import { followRace } from "../race/feed.js";
import { showLobby } from "../race/lobby.js";
import { showResult } from "../race/result.js";
import { ServerClock } from "../race/time.js";
import { showTrack } from "../race/track.js";
import { findAddresses } from "../share/addresses.js";
import { api, ApiError, createPlayer, getSession } from "../net/api.js";
import { connectionNote } from "../ui/connection.js";
import { showMissing } from "../ui/notice.js";
import { openMenu } from "./open-menu.js";

/** The board stays for a moment after the end, so that a last hasty tap lands on nothing. */
const CURTAIN_MS = 1400;

/** @type {(race: Race, player: Player | null) => Promise<Player>} Whoever finds no room stays to watch. */
async function join({ id, players }, player) {
  const you = player ?? (await createPlayer());
  try {
    if (players.length < MOST_RACERS) await api("POST", `races/${id}/join`);
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 409)) throw error;
  }
  return you;
}

/** @type {(root: HTMLElement, id: string) => Promise<void>} */
export default async function racePage(root, id) {
  const [found, { player }] = await Promise.all([api("GET", `races/${id}`), getSession()]);
  const [guest, addresses] = found.phase === "lobby" ? await Promise.all([join(found, player), findAddresses()]) : [];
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

  followRace(id, {
    race(race, greeting) {
      const before = phase;
      [latest, phase] = [race, race.phase];
      clock.set(race.now, greeting);
      if (phase === before) return view?.update(race);
      if (before !== "running") return open(race);
      view?.update(race);
      // Someone who saw the race end goes along to a rematch, however soon it is called.
      setTimeout(open, CURTAIN_MS, { ...race, rematch: null });
    },
    online: connection.show,
    gone() {
      view?.destroy?.();
      showMissing(root);
    },
  });
}

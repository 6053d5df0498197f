// A race's news, as it happens.
import { api } from "../net/api.js";
import { Socket } from "../net/socket.js";

const QUIET_MS = 5000;

/** @param {Race} race what changes in it other than by the clock */
const gist = ({ phase, host, players }) => JSON.stringify([phase, host, players.map(({ id, score }) => [id, score])]);

/**
 * @param {string} id
 * @param {{race: (race: Race, greeting: boolean) => void, online: (online: boolean) => void, gone: () => void}} listener
 */
export function followRace(id, listener) {
  let timer = 0;
  /** @type {Race} */
  let latest;

  // This socket is never written to, so only asking elsewhere tells a quiet race from a dead link.
  async function check() {
    const before = latest;
    timer = window.setTimeout(check, QUIET_MS);
    if (document.hidden || !navigator.onLine) return;
    const race = await api("GET", `races/${id}`).catch(() => null);
    if (race && latest === before && gist(race) !== gist(before)) socket.reconnect();
  }

  const socket = new Socket(`races/${id}/ws`, {
    message({ type, race }, greeting) {
      if (type !== "race") return;
      latest = race;
      clearTimeout(timer);
      if (race.phase !== "finished") timer = window.setTimeout(check, QUIET_MS);
      listener.race(race, greeting);
    },
    online: listener.online,
    gone() {
      clearTimeout(timer);
      listener.gone();
    },
  });
}

// A race's state, and what it lets this visitor do.
import { MOST_RACERS } from "../core/numbers.js";

/** @type {(race: Race, player: Player | null) => RaceState} The state from an HTTP answer, used until the socket's first message. */
export function firstState(race, player) {
  const you = player?.id ?? null;
  return { race, you, yours: race.players.map(({ id }) => id).filter((id) => id === you), barred: false };
}

/** @type {(state: RaceState, message: RaceFeedMessage) => RaceState} */
export function stateAfter(state, message) {
  if (message.type === "race") return message;
  const players = state.race.players.map((racer) => ({ ...racer, ...message.players.find(({ id }) => id === racer.id) }));
  return { ...state, race: { ...state.race, now: message.now, players } };
}

/** @type {(state: RaceState, id: string | null) => boolean} Whether a racer is this visitor. After a merge, a player may have two. */
export const isYours = ({ you, yours }, id) => id !== null && (id === you || yours.includes(id));

/** @param {Race} race @returns {Racer[]} the leader first; equals stay in joining order */
export const byScore = ({ players }) => [...players].sort((one, other) => other.score - one.score);

/** @param {Racer} racer @returns their place, which takes a point to earn */
export const placeOf = ({ place, score }) => (score ? place : null);

/** @param {RaceState} state @returns what a lobby lets this visitor do, and the string that says what it waits for */
export function lobbyState(state) {
  const { players, host } = state.race;
  const [inside, hosting, full] = [state.yours.length > 0, isYours(state, host), players.length >= MOST_RACERS];
  const name = players.find(({ id }) => id === host)?.name ?? "";

  function waitKey() {
    if (!inside) return state.barred ? "race.barred" : full ? "race.full" : "race.outside";
    if (hosting) return players.length > 1 ? "race.youStart" : "race.needRival";
    return name ? "race.waitFor" : "race.waitForHost";
  }

  return { inside, hosting, full, canJoin: !inside && !full && !state.barred, wait: { key: waitKey(), name } };
}

/** @type {(race: Race, yours: string[]) => {key: string, names: (string | null)[]}} A deleted winner's name is null. */
export function verdictOn({ players, gaps }, yours) {
  const winners = players.filter((racer) => placeOf(racer) === 1);
  const names = [...winners.map(({ name }) => name), ...gaps.filter((place) => place === 1).map(() => null)];
  if (!names.length) return { key: players.length ? "race.noWinner" : "race.nobody", names };
  if (!winners.length) return { key: "race.winnerGone", names };
  if (names.length > 1) return { key: names.length > 3 ? "race.manyTie" : "race.tie", names };
  return { key: yours.includes(winners[0].id) ? "race.youWin" : "race.wins", names };
}

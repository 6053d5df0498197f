// What is known of a race, and what follows from it for this visitor.
import { MOST_RACERS } from "../core/numbers.js";

/** @type {(race: Race, player: Player | null) => RaceNews} Until the socket, which knows better, has spoken. */
export function firstNews(race, player) {
  const you = player?.id ?? null;
  return { race, you, yours: race.players.map(({ id }) => id).filter((id) => id === you), barred: false };
}

/** @type {(news: RaceNews, message: RaceFeedMessage) => RaceNews} */
export function newsAfter(news, message) {
  if (message.type === "race") return message;
  const players = news.race.players.map((racer) => ({ ...racer, ...message.players.find(({ id }) => id === racer.id) }));
  return { ...news, race: { ...news.race, now: message.now, players } };
}

/** @type {(news: RaceNews, id: string | null) => boolean} A player who has absorbed another has that one's seat too. */
export const isYours = ({ you, yours }, id) => id !== null && (id === you || yours.includes(id));

/** @param {Race} race @returns {Racer[]} the leader first; equals stay in joining order */
export const byScore = ({ players }) => [...players].sort((one, other) => other.score - one.score);

/** @param {RaceNews} news @returns what a lobby lets this visitor do, and the string that says what it waits for */
export function lobbyState(news) {
  const { players, host } = news.race;
  const [inside, hosting, full] = [news.yours.length > 0, isYours(news, host), players.length >= MOST_RACERS];
  const name = players.find(({ id }) => id === host)?.name ?? "";

  function waitKey() {
    if (!inside) return news.barred ? "race.barred" : full ? "race.full" : "race.outside";
    if (hosting) return players.length > 1 ? "race.youStart" : "race.needRival";
    return name ? "race.waitFor" : "race.waitForHost";
  }

  return { inside, hosting, full, canJoin: !inside && !full && !news.barred, wait: { key: waitKey(), name } };
}

/** @type {(race: Race, yours: string[]) => {key: string, names: string[]}} */
export function verdictOn({ players }, yours) {
  const winners = players.filter(({ place }) => place === 1);
  const names = winners.map(({ name }) => name);
  if (!winners.length) return { key: "race.nobody", names };
  if (winners.length > 1) return { key: winners.length > 3 ? "race.manyTie" : "race.tie", names };
  return { key: yours.includes(winners[0].id) ? "race.youWin" : "race.wins", names };
}

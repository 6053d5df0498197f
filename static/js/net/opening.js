// The answers to what boot.js asked while this code was on its way.
import { answerOf, ApiError, CookiesBlocked, getSession, WrongDate } from "./api.js";

const { visit, game, session } = window.opening ?? {};

/** @type {Promise<{player: Player | null, game: Game | null, race: Race | null}> | undefined} */
let visited;

/** The visitor's player, with the game or the race that the address leads to. */
export const openedVisit = () => (visited ??= visit ? visit.then(answerOf) : Promise.reject(new CookiesBlocked()));

/** @returns {Promise<{details: Game, own: boolean}>} the game that the address names, or leads to */
export async function openedGame() {
  if (game && session) {
    const [details, { player }] = await Promise.all([game.then(answerOf), session.then(answerOf)]);
    return { details, own: details.player.id === player?.id };
  }
  try {
    return { details: /** @type {Game} */ ((await openedVisit()).game), own: true };
  } catch (error) {
    // All that can be wrong with the wish is a daily's date.
    throw error instanceof ApiError && error.status === 422 ? new WrongDate() : error;
  }
}

/** @throws {CookiesBlocked} if the browser dropped the visit's cookie without a word */
export async function confirmCookie() {
  const { player } = (await visited?.catch(() => null)) ?? {};
  if (player && (await getSession().catch(() => null))?.player === null) throw new CookiesBlocked();
}

// The answers to the requests that boot.js sent while this code was loading.
import { today } from "../core/days.js";
import { language } from "../core/i18n.js";
import { answerOf, api, ApiError, CookiesBlocked, getSession, WrongDate } from "./api.js";

const { visit, game, session, day } = window.opening ?? {};

/** @type {Promise<Visit> | undefined} */
let visited;

/** The visitor's player, with the game or the race that the address leads to. */
export const openedVisit = () => (visited ??= visit ? visit.then(answerOf) : Promise.reject(new CookiesBlocked()));

/** @type {<Answer>(asked?: Promise<JsonResponse<Answer>>) => Promise<Answer>} */
const answerTo = (asked) => asked?.then(answerOf) ?? Promise.reject(new ApiError(0));

/** This browser's player, if it has one. */
export const openedPlayer = async () => (await answerTo(session)).player;

/** The game that the address names. */
export const namedGame = () => answerTo(game);

/** @returns {Promise<{details: Game, player: Player | null}>} that game, and this browser's player */
export async function openedLink() {
  const [details, player] = await Promise.all([namedGame(), openedPlayer()]);
  return { details, player };
}

/** @returns {Promise<{details: Game, own: boolean}>} the game that the address names, or leads to */
export async function openedGame() {
  if (game) {
    const { details, player } = await openedLink();
    return { details, own: details.player.id === player?.id };
  }
  // Only a daily's date can make the request invalid. A day that is over opens unranked, and any other gives today.
  /** @type {NewGame[]} */
  const fallbacks = day ? [{ mode: "archive", ...day }, { mode: "daily", date: today() }] : [];
  for (;;) {
    try {
      return { details: /** @type {Game} */ ((await openedVisit()).game), own: true };
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 422)) throw error;
      if (!fallbacks.length) throw new WrongDate();
      visited = api("POST", "visits", { language, game: fallbacks.shift() });
    }
  }
}

/** @throws {CookiesBlocked} if the browser silently dropped the visit's cookie */
export async function confirmCookie() {
  const { player } = (await visited?.catch(() => null)) ?? {};
  if (player && (await getSession().catch(() => null))?.player === null) throw new CookiesBlocked();
}

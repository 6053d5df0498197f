// Creating a game for this browser's player.
import { goTo } from "../core/site.js";
import { api, ApiError, ensurePlayer } from "./api.js";

let hasPlayed = false;

/** Notes that this page shows its player's own game, so a new one need not first ask whether there is a player. */
export function notePlayer() {
  hasPlayed = true;
}

/** @type {(fields: NewGame) => Promise<string>} Resolves to the game's id. */
export async function createGame(fields) {
  const create = async () => (await api("POST", "games", fields)).id;
  try {
    if (hasPlayed) return await create();
  } catch (error) {
    if (!(error instanceof ApiError && error.status === 401)) throw error;
  }
  await ensurePlayer();
  return create();
}

/** @param {Parameters<typeof createGame>[0]} fields of a new game, to which the page then goes */
export const startGame = async (fields) => goTo(`g/${await createGame(fields)}`);

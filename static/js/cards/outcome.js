// What the last card says about a game, worked out from the server's answers.

/**
 * @typedef {object} Records What else is known, of which a game that is watched has only the standings.
 * @property {Standing[]} standings
 * @property {{id: string, score: number}[]} [best] the player's best games, for a ranked one
 * @property {number | null} [rank] the player's on this game's leaderboard
 * @property {string} [rankedGame] the game that holds that rank
 * @property {number} [streak]
 */
/** @typedef {{key: string, values?: Record<string, number>}} Phrase */

/** @type {(details: Game, records: Records) => Phrase | null} On the player's own game. */
export function verdictOn({ id, state, seconds, to_beat: target, to_beat_final: settled }, { best = [] }) {
  if (!target && seconds) return best[0]?.id === id ? { key: "over.recordTimed" } : null;
  if (!target) return best[0]?.id === id && best[1]?.score < state.score ? { key: "over.record" } : null;
  const lead = state.score - target.score;
  const [ahead, level, behind] = settled
    ? ["over.won", "over.tied", "over.lost"]
    : ["over.aheadSoFar", "over.levelSoFar", "over.behindSoFar"];
  return { key: lead > 0 ? ahead : lead < 0 ? behind : level, values: { count: Math.abs(lead), score: target.score } };
}

/** @type {(details: Game) => Phrase | null} On a challenge that is watched, perhaps by the one whom it beat. */
export const verdictForOthers = ({ state, to_beat: target, to_beat_final: settled }) =>
  target && state.score > target.score ? { key: settled ? "badge.beaten" : "badge.ahead", values: { score: target.score } } : null;

/** @type {(details: Game, records: Records) => boolean} Whether the player's own game set a record, or won its challenge. */
export const isTriumph = (details, records) => /^over\.(record|won|ahead)/.test(verdictOn(details, records)?.key ?? "");

/** @type {(details: Game, own: boolean, records: Records) => [string, number][]} Each by the end of its label's key. */
export function factsOf({ id, state: { score, level } }, own, { standings, best, rank, rankedGame, streak }) {
  const bestHere = standings.find(({ you }) => you)?.score ?? 0;
  const facts = {
    points: score,
    level,
    best: best && Math.max(best[0]?.score ?? 0, score),
    bestHere: own && !best && bestHere > score && bestHere,
    rank: rankedGame === id && rank,
    streak,
  };
  return Object.entries(facts).flatMap(([name, value]) => (typeof value === "number" ? [[name, value]] : []));
}

/** @param {Pick<Game, "leaderboard" | "series">} details @returns the path of its leaderboard, as a page or in the API */
export function leaderboardPath({ leaderboard, series }) {
  const { mode, date } = leaderboard ?? { mode: "classic", date: null };
  return date ? /** @type {const} */ (`scores?mode=${mode}&date=${date}&series=${series ?? "long"}`) : /** @type {const} */ (`scores?mode=${mode}`);
}

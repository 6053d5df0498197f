// The wording of the score to beat, which may still rise while its game goes on.

/**
 * @param {Pick<Game, "to_beat" | "to_beat_final">} details
 * @param {Status} status
 * @returns {{key: string, score: number, won: boolean} | null} null once the game is over, when its card gives the verdict
 */
export function describeTarget({ to_beat: toBeat, to_beat_final: final }, { score, over }) {
  if (!toBeat || over) return null;
  const ahead = score > toBeat.score;
  if (!final) return { key: ahead ? "badge.ahead" : "badge.toBeatSoFar", score: toBeat.score, won: false };
  return { key: ahead ? "badge.beaten" : "badge.toBeat", score: toBeat.score, won: ahead };
}

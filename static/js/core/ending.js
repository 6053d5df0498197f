// How a game ended, in words. Every card, replay, row, notice and text to paste takes them from here.

/** @typedef {string | [key: string]} Name a player's own, or the string that stands for a bot or a former player */
/** @typedef {[key: string, values?: {name?: Name, score?: number}]} Phrase */
/**
 * @typedef {object} Words
 * @property {Phrase} title for a last card
 * @property {Phrase | null} reason under that title
 * @property {Phrase[]} story all of it, for a screen that says nothing else of the ending
 * @property {Phrase[]} remark what a score would not tell, for a row or a text to paste
 * @property {Phrase[]} news for a notice, which must also say which game it means
 */

const OF_INVITATIONS = ["withdrawn", "declined", "lapsed", "barred", "cancelled"];
/** These name the seat that caused them. */
const SOMEONES_DOING = ["by_player", "resigned", "claimed", "withdrawn", "declined"];
const CUT_SHORT = ["by_player", "day_closed", "merged"];

/** @param {GameEnding | null} ending @returns whether it is that of a duel which never began */
export const neverBegan = (ending) => OF_INVITATIONS.includes(ending?.why ?? "");

/** @type {(game: Game | OwnGame, seat: number) => Name | null} Null for a seat that is empty, and was kept for nobody. */
export function nameInDuel(game, seat) {
  if (!("players" in game)) return game.duel?.strength ? [`bots.${game.duel.strength}`] : (game.duel?.rival ?? game.duel?.invited ?? null);
  const { strength, maker, invited } = game.duel ?? {};
  if (seat !== maker && strength) return [`bots.${strength}`];
  return game.players[seat]?.name ?? (seat !== maker && (!game.ending || neverBegan(game.ending)) ? invited?.name : null) ?? null;
}

/** @type {(game: Game | OwnGame, ending: GameEnding, viewer: number | null) => Words} */
function ofSoloGame(game, { why }, viewer) {
  const setAside = "players" in game ? game.counts_instead : game.set_aside;
  /** @type {Phrase} */
  const reason = [setAside || why === "merged" ? "ending.setAside" : `ending.${why}${why === "by_player" && viewer !== null ? ".you" : ""}`];
  const score = "players" in game ? game.state.score : game.score;
  const remark = setAside || CUT_SHORT.includes(why) ? [reason] : [];
  return { title: ["ending.over"], reason, story: [reason], remark, news: [reason, ["ending.scored", { score }]] };
}

/** @type {(game: Game | OwnGame, ending: GameEnding, viewer: number | null) => Words} */
function ofDuel(game, ending, viewer) {
  const { winner, by } = ending;
  // The rival was just as late, whether the win was claimed or the duel called off.
  const why = ending.why === "overdue" ? "claimed" : ending.why;
  /** @type {(key: string, seat: number | null) => Phrase} */
  const about = (key, seat) => (seat === viewer ? [`${key}.you`] : [key, { name: nameInDuel(game, seat ?? 0) ?? ["ending.someone"] }]);
  /** @type {Phrase} */
  const title = winner !== null ? about("ending.wins", winner) : [why === "out_of_moves" ? "ending.draw" : "ending.off"];
  /** @type {Phrase | null} */
  const reason = why === "out_of_moves" ? null : SOMEONES_DOING.includes(why) ? about(`ending.${why}`, by) : [`ending.${why}`];
  const story = [neverBegan(ending) ? null : title, reason].filter((phrase) => phrase !== null);
  const rival = viewer !== null && nameInDuel(game, 1 - viewer);
  /** @type {Phrase[]} */
  const news = rival && !story.some(([, values]) => values) ? [["ending.duelWith", { name: rival }], ...story] : story;
  return { title, reason, story, remark: story, news };
}

/**
 * @param {Game | OwnGame} game one that has ended
 * @param {number | null} [viewer] the reader's seat, or null for a spectator and in a text for others
 * @returns {Words}
 */
export const tellEnding = (game, viewer = game.seat) => (game.duel ? ofDuel : ofSoloGame)(game, /** @type {GameEnding} */ (game.ending), viewer);

/**
 * @param {ReturnType<typeof import("./phrases.js").phraser>} t
 * @param {Phrase[]} phrases
 * @param {(name: string) => string} [mark] what to write for a player's own name
 * @returns {string} a lone title has no full stop
 */
export function inWords(t, phrases, mark = (name) => name) {
  const texts = phrases.map(([key, { name = "", score = 0 } = {}]) => t(key, { score, name: typeof name === "string" ? mark(name) : t(name[0]) }));
  return texts.map((text) => (texts.length > 1 && !/[.!]$/.test(text) ? `${text}.` : text)).join(" ");
}

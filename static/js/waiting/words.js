// What each waiting item says, where it leads, and which of them a page should point out.

/** @typedef {Waiting["waiting"][number]} Item */
/** @typedef {Exclude<Item, WaitingTomb | WaitingPuzzles>} Row an item that has a line of its own */

const URGENT = ["race", "turn", "call_out", "rematch"];
const UNSEEN = ["chamber", "week", "race_result", "result", "beaten"];

/** @param {Item} item whether somebody else is waiting for the player */
export const isUrgent = ({ kind }) => URGENT.includes(kind);

/** @param {Item} item whether it leaves the list once the player has seen it */
export const isUnseen = ({ kind }) => UNSEEN.includes(kind);

/** @type {(item: Item) => item is Row} */
export const isRow = (item) => item.kind !== "tomb" && item.kind !== "puzzles";

/** @param {Row} item @returns {string} the page that it leads to */
export function pageOf(item) {
  if (item.kind === "race") return `r/${item.id}`;
  if (item.kind === "race_result") return `r/${item.id}?result`;
  if (item.kind === "week" || item.kind === "chamber") return `c/${item.id}`;
  return `g/${item.kind === "beaten" ? item.by.game : item.id}`;
}

/** @type {(item: Row, page: string) => boolean} Whether it leads to the page at that path. */
export const isOn = (item, page) => pageOf(item).split("?")[0] === page;

/** @param {Row} item @returns {string} what tells it from the next such item, as one turn from the next */
export function keyOf(item) {
  const moment = item.kind === "race" ? item.phase : item.kind === "turn" ? item.deadline : "";
  return `${item.kind}${pageOf(item)}${moment}`;
}

/** @type {(items: Item[], page: string) => Row[]} What the player should hear of while on a page, the most pressing first. */
export const callsOn = (items, page) =>
  items.filter(isRow).filter((item) => (isUrgent(item) || isUnseen(item)) && !isOn(item, page));

/** @param {Row} item any but a result, which core/ending.js words @returns {[string, Record<string, string | number>]} a string's key and its values */
export function phraseOf(item) {
  switch (item.kind) {
    case "race": {
      const state = item.phase === "running" ? "running" : item.round > 1 ? "round" : "lobby";
      return [`waiting.race.${state}`, { name: item.name ?? "", round: item.round }];
    }
    case "race_result": {
      const { winners, you } = item;
      const who = winners.length > 1 ? "shared" : you ? "you" : winners[0] ? "other" : winners.length ? "gone" : "nobody";
      return [`waiting.raceWon.${you && who === "shared" ? "youShared" : who}`, { name: winners[0] ?? "" }];
    }
    case "week": {
      const who = item.you ? "you" : item.winners.length > 1 ? "shared" : "other";
      return [`waiting.week.${item.settled ? "won" : "led"}.${who}`, { name: item.winners[0], circle: item.name }];
    }
    case "chamber":
      return ["waiting.chamber", { circle: item.name }];
    case "beaten":
      return ["waiting.beaten", { name: item.by.name, score: item.game.score }];
    default:
      return [`waiting.${item.kind}`, { name: ("rival" in item && item.rival) || "" }];
  }
}

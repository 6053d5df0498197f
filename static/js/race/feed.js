// A race's news, as it happens.
import { Socket } from "../net/socket.js";
import { newsAfter } from "./news.js";

const QUIET_MS = 5000;

/**
 * @param {RaceNews} first
 * @param {Omit<import("../net/socket.js").Listener, "message"> & {news: (news: RaceNews, greeting: boolean) => void}} listener
 */
export function followRace(first, listener) {
  let news = first;
  let timer = 0;

  const socket = new Socket(`races/${first.race.id}/ws?feed=light`, {
    ...listener,
    message(message, greeting) {
      socket.answered();
      clearTimeout(timer);
      if (message.type === "race" || message.type === "progress") listener.news((news = newsAfter(news, message)), greeting);
      // Only an answer tells a quiet race from a dead link. A hidden page connects afresh when it is shown.
      if (!news.race.rematch) timer = window.setTimeout(() => document.hidden || socket.ask({ type: "ping" }), QUIET_MS);
    },
  });
}

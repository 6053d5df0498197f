// What is waiting for this player, kept up to date for everything on the page that shows it.
import { today } from "../core/days.js";
import { pause } from "../core/files.js";
import { pathOf } from "../core/site.js";
import { recall, remember } from "../core/storage.js";
import { api, isTransient } from "../net/api.js";
import { onNewDay } from "../net/fresh.js";
import { Socket } from "../net/socket.js";
import { callsOn, isOn, isRow, isUnseen, keyOf } from "./words.js";

/** Changes that come in a burst, as when a lobby fills, share a request. */
const GAP_MS = 700;
const RETRY_MS = 5000;
const MOST_DISMISSED = 20;

/** @type {Set<(items: import("./words.js").Item[]) => void>} */
const followers = new Set();
/** @type {import("./words.js").Item[]} */
let items = [];
let [listening, reading, stale, timer] = [false, false, false, 0];

/** The path of this page, less its query. */
export const thisPage = () => pathOf(location.origin + location.pathname) ?? "";

/** @type {(follower: (known: typeof items) => void, signal?: AbortSignal) => void} Calls it now, and after each change. */
export function followWaiting(follower, signal) {
  followers.add(follower);
  signal?.addEventListener("abort", () => followers.delete(follower));
  follower(items);
}

const dismissed = () => recall("dismissed", /** @type {string[]} */ ([]));

/** What this page should point out, the most pressing first. */
export const callsHere = () => callsOn(items, thisPage()).filter((item) => !dismissed().includes(keyOf(item)));

/** @param {import("./words.js").Row[]} seen If this is lost, they are pointed out again on the next page. */
const markSeen = (seen) => api("POST", "waiting/seen", { date: today(), ids: seen.map(({ id }) => id) }).catch(() => {});

/** @param {import("./words.js").Row} item News goes for good. Somebody who is waiting stays in the menu. */
export function dismiss(item) {
  if (isUnseen(item)) {
    markSeen([item]);
    items = items.filter((other) => other !== item);
  } else {
    remember("dismissed", [...dismissed(), keyOf(item)].slice(-MOST_DISMISSED));
  }
  for (const follower of followers) follower(items);
}

/** @param {Waiting} answer */
function take({ waiting, now }) {
  const seen = waiting.filter(isRow).filter((item) => isUnseen(item) && isOn(item, thisPage()));
  if (seen.length && !document.hidden) markSeen(seen);
  const deadlines = waiting.flatMap((item) => ("deadline" in item && item.deadline && item.deadline > now ? [item.deadline] : []));
  if (deadlines.length) timer = window.setTimeout(refreshWaiting, (Math.min(...deadlines) - now) * 1000);
  items = waiting;
  for (const follower of followers) follower(items);
}

/** Reads the list again. */
export async function refreshWaiting() {
  stale = true;
  if (reading) return;
  reading = true;
  while (stale) {
    stale = false;
    clearTimeout(timer);
    const gap = pause(GAP_MS);
    await api("GET", `waiting?date=${today()}`).then(take, (error) => {
      if (isTransient(error)) timer = window.setTimeout(refreshWaiting, RETRY_MS);
    });
    await gap;
  }
  reading = false;
}

/** Starts to listen, unless it does already. The server turns away a visitor who has no player yet. */
export function listenForWaiting() {
  if (listening) return;
  listening = true;
  const life = new AbortController();
  onNewDay(refreshWaiting, life.signal);
  new Socket("waiting/ws", {
    message: refreshWaiting,
    gone() {
      listening = false;
      life.abort();
    },
  });
}

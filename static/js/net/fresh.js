// Keeping up with the server where there is no socket.
import { today } from "./games.js";

/** Timers stand still while a device sleeps, so the clock is looked at often rather than counted on. */
const GLANCE_MS = 2000;

/**
 * Calls `refresh` now and then while the page is seen, when the player comes back to it, and when the date changes.
 * @param {() => unknown} refresh
 * @param {number} everyMs
 * @returns {() => void} stops it
 */
export function keepFresh(refresh, everyMs) {
  const life = new AbortController();
  let [last, date] = [Date.now(), today()];

  function run() {
    if (document.hidden || !navigator.onLine) return;
    [last, date] = [Date.now(), today()];
    refresh();
  }

  const timer = setInterval(() => (date !== today() || Date.now() - last >= everyMs) && run(), GLANCE_MS);
  document.addEventListener("visibilitychange", run, life);
  addEventListener("pageshow", ({ persisted }) => persisted && run(), life);
  return () => {
    clearInterval(timer);
    life.abort();
  };
}

// Loading a part of the client when it is first needed.
import { loadStrings } from "./i18n.js";
import { siteUrl } from "./site.js";

const RELOAD_GAP_MS = 30_000;

/**
 * Wraps a late load, as in `await lazy(import("./help.js"))`. After an upgrade the old files are gone,
 * so a failure reloads the page, once, and only if the server is there to answer.
 * @template T
 * @param {Promise<T>} loading
 * @param {string} [strings] which to load with it: a page's name, for those of its first screen
 * @returns {Promise<T>}
 */
export async function lazy(loading, strings = "all") {
  try {
    return (await Promise.all([loading, loadStrings(strings)]))[0];
  } catch (error) {
    const justReloaded = Date.now() - (history.state?.reloadedAt ?? 0) < RELOAD_GAP_MS;
    if (justReloaded) throw error;
    await fetch(siteUrl("healthz"));
    history.replaceState({ reloadedAt: Date.now() }, "");
    location.reload();
    return new Promise(() => {});
  }
}

// Addresses of the site and its files, and loading those files late.

/** The site's root, which may be a sub-path behind a proxy. */
const root = document.baseURI;
// A relative <base> would shift once the address changes.
document.querySelector("base")?.setAttribute("href", root);

/** @param {string} path relative to the site's root, such as `g/abc` */
export const siteUrl = (path) => new URL(path, root).href;

/** @param {string} path relative to `static/` */
export const assetUrl = (path) => new URL(`../../${path}`, import.meta.url).href;

/** @param {string} path */
export const goTo = (path) => location.assign(siteUrl(path));

const RELOAD_GAP_MS = 30_000;

/**
 * Wraps a late load, as in `await lazy(import("./help.js"))`. After an upgrade the old files are gone,
 * so a failure reloads the page, once, and only if the server is there to answer.
 * @template T
 * @param {Promise<T>} loading
 * @returns {Promise<T>}
 */
export async function lazy(loading) {
  try {
    return await loading;
  } catch (error) {
    const justReloaded = Date.now() - (history.state?.reloadedAt ?? 0) < RELOAD_GAP_MS;
    if (justReloaded) throw error;
    await fetch(siteUrl("healthz"));
    history.replaceState({ reloadedAt: Date.now() }, "");
    location.reload();
    return new Promise(() => {});
  }
}

/** @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/**
 * Adds a stylesheet once, and resolves when it applies.
 * @param {string} name relative to `static/css/`, without `.css`
 */
export function loadStyles(name) {
  const loading =
    stylesheets.get(name) ??
    new Promise((resolve, reject) => {
      const link = document.createElement("link");
      const onerror = () => {
        stylesheets.delete(name);
        reject(new Error(`Could not load ${link.href}`));
      };
      Object.assign(link, { rel: "stylesheet", href: assetUrl(`css/${name}.css`), onload: resolve, onerror });
      document.head.append(link);
    });
  stylesheets.set(name, loading);
  return lazy(loading);
}

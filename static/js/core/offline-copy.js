// Keeps this release's files in the browser, so that the menu opens and a reload has a page to show while offline.
import { language } from "./i18n.js";
import { scriptsByModule } from "./lazy.js";
import { assetUrl, siteUrl } from "./site.js";

const RELEASE = assetUrl("");
const OFFLINE_PAGE = siteUrl("offline");
/** A proxy's sign-in page must not be kept in place of a file. */
const FETCHING = /** @type {const} */ ({ redirect: "error", priority: "low" });

/** @returns {Promise<string[]>} the files that pages load late, the menu's first */
async function lateFiles() {
  const scripts = await scriptsByModule();
  const names = new Set([...scripts["menu/menu.js"], ...Object.values(scripts).flat()]);
  return ["built/scripts.json", `strings/${language}/all.json`, ...[...names].map((name) => `built/js/${name}`)].map(assetUrl);
}

/** @type {(cache: Cache, addresses: string[]) => Promise<void>} Caches the missing files, one at a time so that play never waits behind them. */
async function keep(cache, addresses) {
  const kept = new Set((await cache.keys()).map(({ url }) => url));
  for (const address of new Set(addresses)) if (!kept.has(address)) await cache.add(new Request(address, FETCHING));
}

/** @type {(cache: Cache, page: string) => Promise<void>} Caches the offline page after its files, and deletes other releases. */
async function keepOfflinePage(cache, page) {
  const loaded = performance.getEntriesByType("resource").map(({ name }) => name);
  const strings = assetUrl(`strings/${language}/${page}.json`);
  await keep(cache, [...loaded.filter((name) => name.startsWith(RELEASE)), strings]);
  // Every page's strings include the offline page's, so these need no download.
  await cache.put(assetUrl(`strings/${language}/offline.json`), /** @type {Response} */ (await cache.match(strings, { ignoreVary: true })));
  const isCurrent = (html = "") => html.includes(RELEASE.slice(siteUrl("").length)) && html.includes(`<html lang="${language}"`);
  if (isCurrent(await (await cache.match(OFFLINE_PAGE))?.text())) return;
  const response = await fetch(OFFLINE_PAGE, FETCHING);
  const html = await response.text();
  if (!response.ok || !isCurrent(html)) return;
  const headers = [...response.headers].filter(([name]) => !["content-encoding", "content-length", "vary"].includes(name));
  // It will stand in for addresses of any depth.
  await cache.put(OFFLINE_PAGE, new Response(html.replace('<base href="./"', `<base href="${siteUrl("")}"`), { headers }));
  for (const { url } of await cache.keys()) if (url !== OFFLINE_PAGE && !url.startsWith(RELEASE)) await cache.delete(url);
}

/**
 * Keeps the client for offline use. A first copy, and the late files, wait for a touch or key, so that a mere look stays light.
 * @param {string} page the name of the one on show
 */
export async function keepOfflineCopy(page) {
  const touched = new Promise((resolve) => ["pointerdown", "keydown"].forEach((type) => addEventListener(type, resolve, { once: true })));
  // A home network's plain HTTP has no service workers. The browser's own cache still opens the menu there.
  if (!navigator.serviceWorker) {
    for (const address of await touched.then(lateFiles)) await (await fetch(address, FETCHING)).blob();
    return;
  }
  await navigator.serviceWorker.register(siteUrl("service-worker.js"));
  await navigator.serviceWorker.ready;
  const cache = await caches.open(`pharaohs-tomb ${siteUrl("")}`);
  if (!(await cache.match(OFFLINE_PAGE))) await touched;
  await keepOfflinePage(cache, page);
  await keep(cache, await touched.then(lateFiles));
}

// The service worker: shows notifications, serves the files kept by core/offline-copy.js, and the offline page while
// the server is away.
//
// It can't serve a stale release. A page always comes from the server if that answers, and a file's address
// names its release. The one page that it keeps does nothing but wait for the server, and reload.

/** @typedef {{url: string, focus(): Promise<unknown>, navigate(url: string): Promise<unknown>}} Tab */
/** @typedef {{claim(): void, matchAll(options: {type: "window"}): Promise<Tab[]>, openWindow(url: string): Promise<unknown>}} Clients */
/** @typedef {Event & {waitUntil(work: Promise<unknown>): void}} LastingEvent */

const worker = /** @type {{registration: ServiceWorkerRegistration, clients: Clients, skipWaiting(): void}} */ (/** @type {unknown} */ (self));
const siteRoot = worker.registration.scope;

/** @param {string} address */
const keptCopy = (address) => caches.match(address, { cacheName: `pharaohs-tomb ${siteRoot}`, ignoreVary: true }).catch(() => undefined);

/** @param {Request} request */
async function openPage(request) {
  const response = await fetch(request).catch(Response.error);
  // A gateway's error page stands for a server that is away. The server's own errors are JSON.
  const gateway = [502, 503, 504].includes(response.status) && !response.headers.get("content-type")?.includes("json");
  return ((response.type === "error" || gateway) && (await keptCopy(`${siteRoot}offline`))) || response;
}

/** @param {{title: string, body: string, url: string, tag: string, badge: number}} push */
async function notify({ title, body, url, tag, badge }) {
  // Safari does not replace by the tag, and other browsers would do it in silence.
  for (const older of await worker.registration.getNotifications({ tag })) if (older.tag === tag) older.close();
  await worker.registration.showNotification(title, { body, tag, data: url, icon: `${siteRoot}favicon.ico` });
  await navigator.setAppBadge?.(badge);
}

/** @param {string} url opened in the tab that has it already, or else in the site's tab that was last in use */
async function openTab(url) {
  const tabs = await worker.clients.matchAll({ type: "window" });
  const same = tabs.find((tab) => new URL(tab.url).pathname === new URL(url).pathname);
  const tab = same ?? tabs[0];
  await (tab ? Promise.all([tab.focus(), same || tab.navigate(url)]) : worker.clients.openWindow(url));
}

addEventListener("push", (event) => {
  const pushed = /** @type {LastingEvent & {data: {json(): Parameters<typeof notify>[0]}}} */ (event);
  pushed.waitUntil(notify(pushed.data.json()));
});
addEventListener("notificationclick", (event) => {
  const tapped = /** @type {LastingEvent & {notification: Notification}} */ (event);
  tapped.notification.close();
  tapped.waitUntil(openTab(tapped.notification.data));
});
addEventListener("install", () => worker.skipWaiting());
addEventListener("activate", () => worker.clients.claim());
addEventListener("fetch", (event) => {
  const fetching = /** @type {Event & {request: Request, respondWith(answer: Promise<Response>): void}} */ (event);
  const { request } = fetching;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") fetching.respondWith(openPage(request));
  else if (request.url.startsWith(`${siteRoot}static/`)) fetching.respondWith(keptCopy(request.url).then((kept) => kept ?? fetch(request)));
});

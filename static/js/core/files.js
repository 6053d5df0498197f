// Fetching the client's own files through an outage.
import { assetUrl, serverAnswers } from "./site.js";

const RETRY_MS = 1000;

/** Fires `wait` each time that a fetch is put off. */
export const outageEvents = new EventTarget();

export const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/**
 * Waits for the server, however long it is away.
 * @param {string} path relative to `static/`
 * @throws if the server is there and the file is not, as after an upgrade
 */
export async function fetchFile(path) {
  for (let refusals = 0; ; await pause()) {
    const response = await fetch(assetUrl(path)).catch(() => null);
    const text = response?.ok ? await response.text().catch(() => null) : null;
    if (text !== null) return text;
    // The server may have come back between the two questions, so only a 404 is believed at once.
    if (!(await serverAnswers())) outageEvents.dispatchEvent(new Event("wait"));
    else if (response?.status === 404 || ++refusals > 2) throw new Error(`Could not load ${path}`);
  }
}

/** A reload during an outage would leave the player on a proxy's error page, or the browser's. */
export async function reloadSafely() {
  while (!(await serverAnswers())) await pause();
  location.reload();
}

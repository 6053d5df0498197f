// Small values that outlive the page. Where localStorage is blocked they go in a cookie,
// and where that is blocked too they last until the page closes.

const NAME = "pharaohs-tomb-preferences";
const COOKIE_SECONDS = 400 * 86_400;

/** @type {Record<string, any>} */
let values = {};

function readText() {
  try {
    return localStorage.getItem(NAME);
  } catch {
    return decodeURIComponent(document.cookie.match(`${NAME}=([^;]*)`)?.[1] ?? "");
  }
}

function refresh() {
  try {
    values = { ...values, ...JSON.parse(readText() || "{}") };
  } catch {
    // Unreadable values count as none.
  }
}

refresh();
globalThis.addEventListener?.("storage", refresh);

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export const recall = (key, fallback) => values[key] ?? fallback;

/**
 * @param {string} key
 * @param {unknown} value anything that JSON can hold
 */
export function remember(key, value) {
  refresh(); // Another tab may have written since.
  values[key] = value;
  const text = JSON.stringify(values);
  try {
    localStorage.setItem(NAME, text);
  } catch {
    const path = new URL(document.baseURI).pathname;
    document.cookie = `${NAME}=${encodeURIComponent(text)}; path=${path}; max-age=${COOKIE_SECONDS}; samesite=lax`;
  }
}

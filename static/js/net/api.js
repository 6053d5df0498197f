// The HTTP API, and the player behind it.
import { pause } from "../core/files.js";
import { language } from "../core/i18n.js";
import { siteUrl, wantsProxySignIn } from "../core/site.js";
import { keyFor } from "./repeats.js";

const TIMEOUT_MS = 10_000;

/** `status` is the HTTP status, or 0 when no answer came. */
export class ApiError extends Error {
  /**
   * @param {number} status
   * @param {Partial<Failure> | null} [body] the server's answer
   */
  constructor(status, body) {
    super(typeof body?.detail === "string" ? body.detail : `Status ${status}`);
    this.status = status;
    this.body = body;
    this.code = body?.code ?? "";
  }
}

export class ProxySignIn extends Error {}
export class CookiesBlocked extends Error {}
export class WrongDate extends Error {}

/**
 * Calls a route, given by its method and its path relative to `api/`. The answer is its JSON, or null if it has none.
 * `tsc` checks the path, the query's names, the body and the answer against the server's definitions.
 * A call that has failed is safe to make again: see repeats.js.
 */
export const api = apiWithKey(null);

/** @param {string | null} key the Idempotency-Key, for a caller who keeps it longer than the page lives */
export function apiWithKey(key) {
  return /** @type {import("./routes.js").Api} */ (/** @type {unknown} */ (request.bind(null, key)));
}

/** @type {(key: string | null, method: string, path: string, fields?: unknown) => Promise<unknown>} */
async function request(key, method, path, fields) {
  const body = JSON.stringify(fields);
  const repeat = keyFor(method, path, body);
  const headers = { ...(body && { "Content-Type": "application/json" }), ...(repeat && { "Idempotency-Key": key ?? repeat.key }) };
  const send = () =>
    fetch(siteUrl(`api/${path}`), { method, headers, body, cache: "no-store", redirect: "manual", signal: AbortSignal.timeout(TIMEOUT_MS) })
      .catch(Response.error)
      .then(answerOf);
  try {
    // A connection that broke under a change is replaced at once, so one lost answer goes unnoticed.
    const answer = await send().catch((error) => (repeat && error.status === 0 ? send() : Promise.reject(error)));
    repeat?.settle(true);
    return answer;
  } catch (error) {
    if (!isTransient(error)) repeat?.settle(false);
    throw error;
  }
}

/** @type {<Answer>(response: JsonResponse<Answer>) => Promise<Answer>} */
export async function answerOf(response) {
  if (wantsProxySignIn(response)) throw new ProxySignIn();
  const answer = await response.json().catch(() => null);
  if (!response.ok) throw new ApiError(response.status, answer);
  // The connection broke in mid-answer.
  if (answer === null && response.status !== 204) throw new ApiError(0);
  return answer;
}

export const getSession = () => api("GET", "session");

/**
 * This browser's player, made now if there is none. Call it only when the visitor acts.
 * @returns {Promise<Player>}
 * @throws {CookiesBlocked}
 */
export async function ensurePlayer() {
  const known = (await getSession()).player;
  if (known) return known;
  if (!navigator.cookieEnabled) throw new CookiesBlocked();
  await api("POST", "players", { language });
  const { player } = await getSession();
  if (!player) throw new CookiesBlocked();
  return player;
}

/** @param {unknown} error @returns whether the same call may well succeed in a moment */
export const isTransient = (error) => ["error.unreachable", "error.tooFast", "error.proxy"].includes(errorKey(error));

/**
 * Repeats a call through an outage. If it fails for good, or is no longer wanted, the last error is thrown.
 * @type {<T>(call: () => Promise<T>, wanted: () => boolean) => Promise<T>}
 */
export async function persist(call, wanted) {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (!isTransient(error) || !(await pause().then(wanted))) throw error;
    }
  }
}

/**
 * The key of the string that explains a failed call to the player.
 * @param {unknown} error
 */
export function errorKey(error) {
  if (error instanceof CookiesBlocked) return "error.cookies";
  if (error instanceof WrongDate) return "error.date";
  if (error instanceof ProxySignIn) return "error.proxy";
  if (!(error instanceof ApiError)) return "error.unknown";
  if (error.code === "in_progress") return "error.unreachable";
  if (error.body?.origin) return "error.origin";
  if (error.code === "not_invited") return "error.notInvited";
  if (error.status === 429) return "error.tooFast";
  if (error.status === 404 || error.status === 409) return "error.outdated";
  return error.status === 0 || error.status >= 500 ? "error.unreachable" : "error.unknown";
}

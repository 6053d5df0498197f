// Gives each request that changes something an Idempotency-Key, and the same one again while its outcome is unknown.
// Whatever the page or the player then retries is carried out once.

/** After so long, the same request counts as a new one, not a retry. */
const RETRY_WINDOW_MS = 600_000;
/** These are safe to repeat as they are, and a key would cost the server two writes. */
const HARMLESS = /(^qr|\/(review|preview|take-up|seen))$/;

/** @type {Map<string, {key: string, subject: string, at: number}>} By method, path and body. */
const unsettled = new Map();

/** `crypto.randomUUID` is missing on a home network's plain HTTP. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {string} path @returns such as `races/abc` for `races/abc/join` */
const subjectOf = (path) => path.split(/[/?]/, 2).join("/");

/** @type {(method: string, path: string, body?: string) => {key: string, settle: (done: boolean) => void} | null} */
export function keyFor(method, path, body) {
  if (!["POST", "DELETE"].includes(method) || HARMLESS.test(path)) return null;
  const [request, subject, now] = [`${method} ${path} ${body}`, subjectOf(path), Date.now()];
  const earlier = unsettled.get(request);
  const key = earlier && now - earlier.at < RETRY_WINDOW_MS ? earlier.key : newKey();
  if (key !== earlier?.key) unsettled.set(request, { key, subject, at: now });
  return {
    key,
    settle(done) {
      unsettled.delete(request);
      // After "join" (lost) and "leave", another "join" is no retry.
      if (done) for (const [other, entry] of unsettled) if (entry.subject === subject) unsettled.delete(other);
    },
  };
}

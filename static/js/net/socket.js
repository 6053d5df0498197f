// A websocket that reconnects by itself. The server always speaks first, so silence means a dead link.
import { serverAnswers, siteUrl } from "../core/site.js";

const ANSWER_MS = 3000;
const RETRY_MS = [0, 300, 600, 1200, 1800];
/** A connection that is lost sooner than this counts as one more failure. */
const STEADY_MS = 5000;
/** So many sockets in a row that never open, while HTTP works, mean that something in between refuses them. */
const BLOCKED_AFTER = 3;
const BLOCKED_RETRY_MS = 8000;
const FINAL_CLOSE_CODES = [4401, 4403, 4404];

/**
 * @template Message
 * @typedef {object} Listener
 * @property {(message: Message, greeting: boolean) => void} message `greeting` marks a connection's first
 * @property {(online: boolean, blocked?: boolean) => void} [online] `blocked`: HTTP gets through, and websockets don't
 * @property {boolean} [tellsHidden] whether to tell the server that the page is out of view as it connects
 * @property {(code: number) => void} [gone] the server closed for good: 4401, 4403 or 4404
 */

/** @template {string} Path decides the types of its messages */
export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {number | null} */
  #greetedAt = null;
  #failures = 0;
  /** Sockets tried since one last opened, or since the server was last found to be away. */
  #unopened = 0;
  /** Counts drops, so that a probe can tell that it was overtaken. */
  #attempt = 0;
  #timer = 0;
  #life = new AbortController();
  #url;
  #listener;

  /**
   * @param {import("./routes.js").SocketPath<Path>} path relative to `api/`
   * @param {Listener<import("./routes.js").Received<Path>>} listener
   */
  constructor(path, listener) {
    this.#url = siteUrl(`api/${path}`);
    this.#listener = listener;
    // A phone's socket often dies without a close, so these moments trust no old one.
    const { signal } = this.#life;
    document.addEventListener("visibilitychange", () => document.hidden || this.reconnect(), { signal });
    addEventListener("online", () => this.reconnect(), { signal });
    addEventListener("offline", () => this.#retry(), { signal });
    this.#open();
  }

  /** @param {import("./routes.js").Sent<Path>} message sent if connected; unless `answered` is called in time, the socket is replaced */
  ask(message) {
    if (this.#greetedAt === null) return;
    this.#socket?.send(JSON.stringify(message));
    this.#after(ANSWER_MS, () => this.#retry());
  }

  answered() {
    clearTimeout(this.#timer);
  }

  reconnect() {
    if (this.#life.signal.aborted) return;
    if (this.#greetedAt === null) this.#probe();
    else this.#open();
  }

  close() {
    this.#life.abort();
    this.#drop();
  }

  /** Firefox holds a socket back for longer after each that fails, up to a minute, so HTTP finds out first. */
  async #probe() {
    this.#drop();
    const attempt = this.#attempt;
    const answers = await serverAnswers();
    if (attempt !== this.#attempt) return;
    if (answers) return this.#open();
    this.#unopened = 0;
    this.#retry();
  }

  #open() {
    this.#drop();
    this.#unopened++;
    const url = new URL(this.#url);
    if (this.#listener.tellsHidden && document.hidden) url.searchParams.set("hidden", "1");
    const socket = (this.#socket = new WebSocket(url.href.replace(/^http/, "ws")));
    socket.onopen = () => (this.#unopened = 0);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (!FINAL_CLOSE_CODES.includes(code)) return this.#retry();
      this.close();
      this.#listener.gone?.(code);
    };
    // A slow link gets longer each time, or it could never finish a handshake.
    this.#after(ANSWER_MS * Math.min(1 + this.#failures, 3), () => this.#retry());
  }

  /** @param {import("./routes.js").Received<Path>} message */
  #receive(message) {
    const greeting = this.#greetedAt === null;
    if (greeting) {
      this.#greetedAt = Date.now();
      this.answered();
      this.#listener.online?.(true);
    }
    this.#listener.message(message, greeting);
  }

  #retry() {
    this.#drop();
    const blocked = this.#unopened >= BLOCKED_AFTER;
    // The server logs the cause when a socket's address is asked for over plain HTTP.
    if (this.#unopened === BLOCKED_AFTER) fetch(this.#url).catch(() => {});
    this.#listener.online?.(false, blocked);
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#after((blocked ? BLOCKED_RETRY_MS : delay) * (0.75 + Math.random() / 2), () => this.#probe());
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#attempt++;
    if (this.#greetedAt !== null && Date.now() - this.#greetedAt >= STEADY_MS) this.#failures = 0;
    this.#greetedAt = null;
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  /** @type {(delay: number, action: () => void) => void} */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, delay);
  }
}

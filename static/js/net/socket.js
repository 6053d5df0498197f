// A websocket that reconnects by itself. The server always speaks first, so silence means a dead link.
import { siteUrl } from "../core/site.js";

const ANSWER_MS = 3000;
const RETRY_MS = [0, 300, 600, 1200, 2400];
const FINAL_CLOSE_CODES = [4401, 4403, 4404];

/**
 * @typedef {object} Listener
 * @property {(message: any, greeting: boolean) => void} message `greeting` marks a connection's first
 * @property {(online: boolean) => void} [online]
 * @property {(code: number) => void} [gone] the server closed for good: 4401, 4403 or 4404
 */

export class Socket {
  /** @type {WebSocket | null} */
  #socket = null;
  #greeted = false;
  #failures = 0;
  #timer = 0;
  #life = new AbortController();
  #url;
  #listener;

  /**
   * @param {string} path relative to `api/`
   * @param {Listener} listener
   */
  constructor(path, listener) {
    this.#url = siteUrl(`api/${path}`).replace(/^http/, "ws");
    this.#listener = listener;
    // A phone's socket often dies without a close, so these moments trust no old one.
    const { signal } = this.#life;
    document.addEventListener("visibilitychange", () => document.hidden || this.reconnect(), { signal });
    addEventListener("online", () => this.reconnect(), { signal });
    addEventListener("offline", () => this.#retry(), { signal });
    this.reconnect();
  }

  /** @param {object} message sent if connected; unless `answered` is called in time, the socket is replaced */
  ask(message) {
    if (!this.#greeted) return;
    this.#socket?.send(JSON.stringify(message));
    this.#after(ANSWER_MS, () => this.#retry());
  }

  answered() {
    clearTimeout(this.#timer);
  }

  reconnect() {
    this.#drop();
    const socket = (this.#socket = new WebSocket(this.#url));
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      if (!FINAL_CLOSE_CODES.includes(code)) return this.#retry();
      this.close();
      this.#listener.gone?.(code);
    };
    // A slow link gets longer each time, or it could never finish a handshake.
    this.#after(ANSWER_MS * Math.min(1 + this.#failures, 3), () => this.#retry());
  }

  close() {
    this.#life.abort();
    this.#drop();
  }

  /** @param {unknown} message */
  #receive(message) {
    const greeting = !this.#greeted;
    if (greeting) {
      this.#greeted = true;
      this.#failures = 0;
      this.answered();
      this.#listener.online?.(true);
    }
    this.#listener.message(message, greeting);
  }

  #retry() {
    this.#drop();
    this.#listener.online?.(false);
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#after(delay * (0.75 + Math.random() / 2), () => this.reconnect());
  }

  #drop() {
    clearTimeout(this.#timer);
    this.#greeted = false;
    const socket = this.#socket;
    this.#socket = null;
    if (!socket) return;
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  /** @type {(delay: number, action: () => void) => void} */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, delay);
  }
}

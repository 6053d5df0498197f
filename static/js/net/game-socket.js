// One game's websocket. It reconnects by itself, and sees each intent through to an answer.
import { siteUrl } from "../core/site.js";

const ANSWER_MS = 3000;
const RETRY_MS = [0, 300, 600, 1200, 2400];
const FINAL_CLOSE_CODES = [4401, 4403, 4404];

/**
 * @typedef {object} Listener
 * @property {(message: any) => void} message every message, in order, with no gap in the diffs
 * @property {(online: boolean) => void} [online]
 * @property {(code: number) => void} [gone] the server closed for good: 4401, 4403 or 4404
 */

export class GameSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {(Intent & {seq: number}) | null} */
  #unanswered = null;
  #greeted = false;
  #seq = 0;
  #failures = 0;
  #timer = 0;
  #life = new AbortController();
  #url;
  #listener;

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.#url = siteUrl(`api/games/${id}/ws`).replace(/^http/, "ws");
    this.#listener = listener;
    // A phone's socket often dies without a close, so these moments trust no old one.
    const { signal } = this.#life;
    document.addEventListener("visibilitychange", () => document.hidden || this.#connect(), { signal });
    addEventListener("online", () => this.#connect(), { signal });
    addEventListener("offline", () => this.#retry(), { signal });
    this.#connect();
  }

  /** Whether an intent still awaits its answer. */
  get waiting() {
    return this.#unanswered !== null;
  }

  /** @param {Intent} intent kept, while offline, until the connection is back */
  send(intent) {
    this.#unanswered = { ...intent, seq: this.#seq };
    if (this.#greeted) this.#transmit();
  }

  close() {
    this.#life.abort();
    this.#drop();
  }

  #transmit() {
    this.#socket?.send(JSON.stringify(this.#unanswered));
    this.#after(ANSWER_MS, () => this.#retry());
  }

  #connect() {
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

  #retry() {
    this.#drop();
    this.#listener.online?.(false);
    const delay = RETRY_MS[Math.min(this.#failures++, RETRY_MS.length - 1)];
    this.#after(delay * (0.75 + Math.random() / 2), () => this.#connect());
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

  /** @param {any} message */
  #receive(message) {
    if (message.type === "snapshot") {
      const reconnected = !this.#greeted;
      this.#greeted = true;
      this.#failures = 0;
      this.#seq = message.seq;
      if (this.#unanswered?.seq !== message.seq) this.#settle();
      else if (reconnected) this.#transmit();
      this.#listener.online?.(true);
    } else if (message.type === "diff") {
      if (message.seq !== this.#seq + 1) return this.#connect();
      this.#seq = message.seq;
      this.#settle();
    } else if (message.type === "rejected") {
      if (message.seq !== this.#seq) return this.#connect();
      // At this seq, "stale" answers an older intent that another tab's diff already settled.
      if (message.code === "stale" && this.#unanswered) return;
      this.#settle();
    }
    this.#listener.message(message);
  }

  #settle() {
    this.#unanswered = null;
    clearTimeout(this.#timer);
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(action, delay);
  }
}

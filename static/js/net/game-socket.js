// One game's websocket. It resends an intent until it is answered, and passes on diffs in order.
import { Socket } from "./socket.js";

export class GameSocket {
  /** @type {SentIntent | null} */
  #unanswered = null;
  #seq = 0;
  #hasRival = false;
  #onHidden = () => document.hidden && this.#hasRival && this.#socket.reconnect();
  /** @type {Socket<`games/${string}/ws`>} */
  #socket;

  /**
   * @param {string} id
   * @param {import("./socket.js").Listener<GameMessage>} listener
   */
  constructor(id, listener) {
    this.#socket = new Socket(`games/${id}/ws`, {
      ...listener,
      tellsHidden: true,
      message: (message, greeting) => this.#admit(message, greeting) && listener.message(message, greeting),
    });
    // A player whose tab is hidden counts as away: their rival is told so, and they are notified of their turn.
    document.addEventListener("visibilitychange", this.#onHidden);
  }

  /** @param {number} seq of a state that came by another way, on which a move may be made before the first snapshot */
  startFrom(seq) {
    this.#seq = seq;
  }

  /** Whether an intent still awaits its answer. */
  get waiting() {
    return this.#unanswered !== null;
  }

  /** @param {Intent} intent kept, while offline, until the connection is back */
  send(intent) {
    this.#unanswered = { ...intent, seq: this.#seq };
    this.#socket.ask(this.#unanswered);
  }

  close() {
    document.removeEventListener("visibilitychange", this.#onHidden);
    this.#socket.close();
  }

  /** @type {(message: GameMessage, greeting: boolean) => boolean} Whether to pass the message on. */
  #admit(message, greeting) {
    if (message.type === "presence") this.#hasRival = Boolean(message.seats);
    if (!("seq" in message)) return true;
    const { type, seq } = message;
    if (type !== "snapshot" && seq !== this.#seq + (type === "diff" ? 1 : 0)) {
      this.#socket.reconnect();
      return false;
    }
    // At this seq, "stale" answers an older intent that another tab's diff already settled.
    if (type === "rejected" && message.code === "stale" && this.#unanswered) return false;
    this.#seq = seq;
    if (type !== "snapshot" || message.state.over || this.#unanswered === null || this.#unanswered.seq !== seq) {
      this.#unanswered = null;
      this.#socket.answered();
    } else if (greeting) this.#socket.ask(this.#unanswered);
    return true;
  }
}

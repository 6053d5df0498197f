// Follows a race over its websocket.
import { Socket } from "../net/socket.js";
import { stateAfter } from "./state.js";

const QUIET_MS = 5000;

/**
 * @param {RaceState} first
 * @param {Omit<import("../net/socket.js").Listener<RaceFeedMessage>, "message"> & {state: (state: RaceState, greeting: boolean) => void}} listener
 */
export function followRace(first, listener) {
  let state = first;
  let timer = 0;

  const socket = new Socket(`races/${first.race.id}/ws`, {
    ...listener,
    message(message, greeting) {
      socket.answered();
      clearTimeout(timer);
      if (message.type === "race" || message.type === "progress") listener.state((state = stateAfter(state, message)), greeting);
      // Only an answer tells a quiet race from a dead link. A hidden page connects afresh when it is shown.
      if (!state.race.rematch) timer = window.setTimeout(() => document.hidden || socket.ask({ type: "ping" }), QUIET_MS);
    },
  });
}

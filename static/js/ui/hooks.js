// How a component follows the server and other things that change.
import { useLayoutEffect, useReducer, useRef, useState } from "preact/hooks";
import { keepFresh } from "../net/fresh.js";

/**
 * Runs `start` as the component appears, and when `inputs` change. The signal aborts when either undoes it.
 * @type {(start: (signal: AbortSignal) => unknown, inputs?: unknown[]) => void}
 */
export function useLife(start, inputs = []) {
  useLayoutEffect(() => {
    const life = new AbortController();
    start(life.signal);
    return () => life.abort();
  }, inputs);
}

/** @returns {() => void} draws the component again, for state that lives in an object of its own, such as a live game */
export function useRedraw() {
  const [, count] = useReducer((/** @type {number} */ drawn) => drawn + 1, 0);
  return () => count(null);
}

/**
 * An answer that the view does not wait for. After a failure it stays as it was, and a late one never replaces a newer.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {T} first shown until then
 * @param {{everyMs?: number, atOnce?: boolean}} [when] `everyMs` asks again as `keepFresh` does. `atOnce` is false if `first` is fresh.
 * @returns {[T, () => Promise<void>]} the answer, and a function that asks again
 */
export function useAnswer(ask, first, { everyMs, atOnce = true } = {}) {
  const [answer, setAnswer] = useState(() => first);
  const { current: calls } = useRef({ ask, made: 0, shown: 0 });
  calls.ask = ask;
  function refresh() {
    const number = ++calls.made;
    const take = (/** @type {T} */ value) => {
      if (number < calls.shown) return;
      calls.shown = number;
      setAnswer(() => value);
    };
    return calls.ask().then(take, () => {});
  }
  useLayoutEffect(() => {
    if (atOnce) refresh();
    return everyMs ? keepFresh(refresh, everyMs) : undefined;
  }, [everyMs]);
  return [answer, refresh];
}

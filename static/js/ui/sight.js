// For an offer that is made only once: on a small screen it may lie below the fold, where it was not made.
import { useRef } from "preact/hooks";
import { useLife } from "./hooks.js";

/**
 * Calls `onSeen` when that share of an element is in view. It looks for the element again when `inputs` change.
 * @type {(share: number, onSeen: () => void, inputs?: unknown[]) => import("preact").RefObject<any>} gives the element's ref
 */
export function useSight(share, onSeen, inputs) {
  const ref = useRef(null);
  useLife((signal) => {
    const watcher = new IntersectionObserver((seen) => seen.some((each) => each.intersectionRatio >= share) && onSeen(), { threshold: share });
    if (ref.current) watcher.observe(ref.current);
    signal.onabort = () => watcher.disconnect();
  }, inputs);
  return ref;
}

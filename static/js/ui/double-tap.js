// The second half of a double tap must not land on what the first half brought under the finger.

const DOUBLE_TAP_MS = 400;

/** @type {(element: Element, milliseconds?: number) => void} */
export function ignoreTaps(element, milliseconds = DOUBLE_TAP_MS) {
  element.animate({ pointerEvents: ["none", "none"] }, milliseconds);
}

// Where Preact meets what is drawn by hand: the board and its frame.
import { h, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** @typedef {import("preact").ComponentChildren} View */

/** @type {WeakSet<Element>} */
const mounted = new WeakSet();

/**
 * Draws a view as all that is in `root`. Call it again with the next state, and only what differs changes.
 * @type {(root: Element, view: View) => void}
 */
export function mount(root, view) {
  if (!mounted.has(root)) root.replaceChildren();
  mounted.add(root);
  render(view, root);
}

/** @param {Element} root Ends whatever was mounted there, with its timers and listeners. */
export function unmount(root) {
  if (mounted.delete(root)) render(null, root);
}

/** @param {{node: Node}} props An element that draws itself, inside a view. Its wrapper has no box. */
export function Embed({ node }) {
  const holder = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => holder.current?.replaceChildren(node), [node]);
  return h("div", { class: "contents", ref: holder });
}

// A browser's translator swaps each text node for a <font>, and a redraw would then write to a node that is gone.
// So the node goes back in, empty, and takes over again when it is next written to or removed.
/** @type {WeakMap<Node, Element>} */
const translations = new WeakMap();
const translator = new MutationObserver((changes) => {
  for (const { target, addedNodes, removedNodes, previousSibling, nextSibling } of changes) {
    const font = [addedNodes[0], previousSibling, nextSibling].find((node) => node?.nodeName === "FONT" && node.isConnected);
    for (const node of [target, ...removedNodes]) {
      if (!(node instanceof Text)) continue;
      const translation = translations.get(node);
      if (translation && (node.data || !node.isConnected)) {
        translation.remove();
        translations.delete(node);
      } else if (!translation && font instanceof Element && !node.isConnected) {
        node.data = "";
        font.before(node);
        translations.set(node, font);
        translator.observe(node, { characterData: true });
      }
    }
  }
});
translator.observe(document.body, { childList: true, subtree: true });

// The treasury: the latest find, a player's tally, and a shelf for each set.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { formatNumber, t } from "../core/i18n.js";
import { openDialog } from "../ui/dialog.js";
import { useLife } from "../ui/hooks.js";
import { ICONS } from "../ui/icons.js";
import { Button, Icon } from "../ui/parts.js";
import { Sheet } from "../ui/sheet.js";
import { Amulet, nextAfter, PLACES, shapesOf, Shining } from "./amulet.js";
import { ROUNDS } from "./paint.js";
import { SETS } from "./sets.js";
import "./treasury.css";

/** @typedef {import("./paint.js").Shape} Shape */

/** @param {string} set @returns its shapes, fetched when the element comes near the window, and the ref for that element */
function useShapes(set) {
  const [shapes, setShapes] = useState(/** @type {Record<string, Shape> | null} */ (null));
  const ref = useRef(/** @type {HTMLElement | null} */ (null));
  useLife((signal) => {
    const fetchIfNear = (/** @type {IntersectionObserverEntry[]} */ seen) => seen.some((entry) => entry.isIntersecting) && shapesOf(set).then(setShapes);
    const watcher = new IntersectionObserver(fetchIfNear, { rootMargin: "50%" });
    watcher.observe(/** @type {HTMLElement} */ (ref.current));
    signal.onabort = () => watcher.disconnect();
  }, [set]);
  return { shapes, ref };
}

/** @param {{amulet: string, shape: Shape, finest: number}} props One amulet, large, in any material that it was found in. */
function CloseUp({ amulet, shape, finest }) {
  const [round, setRound] = useState(finest);
  const choices = Array.from({ length: finest }, (_, index) => index + 1).map((each) =>
    h(
      "label",
      { key: each },
      h(Amulet, { shape, round: each, size: 44 }),
      h("input", { type: "radio", name: "round", "aria-label": t(`material.${each}`), defaultChecked: each === finest, onChange: () => setRound(each) }),
    ),
  );
  return h(
    "div",
    { class: "close-up" },
    h(Shining, { shape, round, size: 300 }),
    h("p", {}, t(`amulet.${amulet}.shows`)),
    h("p", { class: "muted" }, t(`material.${round}`)),
    finest > 1 && h("div", { class: "segments" }, choices),
  );
}

/** @param {{set: string, rounds: Record<string, number>, next?: string}} props `rounds` has each found amulet's finest */
function Shelf({ set, rounds, next }) {
  const { shapes, ref } = useShapes(set);
  const places = SETS[set].map((amulet) => {
    const [round, shape, name] = [rounds[amulet] ?? 0, shapes?.[amulet], t(`amulet.${amulet}`)];
    const picture = shape && (round > 0 || amulet === next) && h(Amulet, { shape, round: amulet === next ? 0 : round, size: 100 });
    const onClick = () => shape && openDialog(name, h(CloseUp, { amulet, shape, finest: round }));
    const content = round
      ? h("button", { type: "button", "aria-label": name, title: name, onClick }, picture)
      : amulet === next && h("span", { role: "img", "aria-label": t("treasury.next"), title: t("treasury.next") }, picture);
    return h("li", { key: amulet, class: amulet === next ? "is-next" : "", "aria-hidden": !content }, content);
  });
  const found = next && SETS[set].includes(next) ? SETS[set].indexOf(next) : places.length;
  const count = found > 0 && h("span", { class: found === places.length ? "is-full" : "" }, `${found} / ${places.length}`);
  return h("section", { class: "shelf", ref }, h("h2", {}, t(`shelf.${set}`), " ", count), h("ol", {}, places));
}

/** @param {{finds: Find[]}} props The latest find, or the outline of the first. */
function Showcase({ finds }) {
  const latest = finds.at(-1);
  const { set, amulet } = latest ?? nextAfter(finds);
  const { shapes, ref } = useShapes(set);
  return h(
    "div",
    { class: "showcase", ref },
    shapes ? h(Shining, { shape: shapes[amulet], round: latest?.round ?? 0, size: 190 }) : h("div", { class: "shining" }),
    h(
      "div",
      {},
      h("h2", { class: "find-name" }, latest ? t(`amulet.${amulet}`) : t("treasury.next")),
      h("p", {}, latest ? t(`amulet.${amulet}.shows`) : t("treasury.first")),
    ),
  );
}

/** @param {{hoard: Hoard, streak: number, play: () => unknown}} props `play` leads to the next door */
export function Treasury({ hoard: { doors, finds, stars }, streak, play }) {
  const rounds = Object.fromEntries(finds.map(({ amulet, round }) => [amulet, round]));
  const next = finds.length < PLACES.length * ROUNDS ? nextAfter(finds) : null;
  // The shelf that is being filled comes first, and then the others from the latest back.
  const open = [...new Set([...finds, ...(next ? [next] : [])].map(({ set }) => set).reverse())];
  const sealed = Object.keys(SETS).filter((set) => !open.includes(set));
  const figures = Object.entries({ doors, stars, streak })
    .filter(([, count]) => count > 0)
    .map(([kind, count]) => h("li", { key: kind, class: kind }, h("b", {}, formatNumber(count)), " ", t(`treasury.${kind}`, { count })));
  return h(
    Sheet,
    { title: t("treasury.title"), kind: "treasury" },
    h(Showcase, { finds }),
    figures.length > 0 && h("ul", { class: "hoard" }, figures),
    open.map((set) => h(Shelf, { key: set, set, rounds, next: next?.amulet })),
    sealed.length > 0 && h("ul", { class: "sealed" }, sealed.map((set) => h("li", { key: set }, h(Icon, { path: ICONS.lock }), t(`shelf.${set}`)))),
    h("div", { class: "sheet-foot" }, h(Button, { action: play, kind: "primary" }, t("treasury.play"))),
  );
}

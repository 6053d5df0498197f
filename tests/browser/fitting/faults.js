// Finds what does not fit on the page as it is laid out now: in the top dialog, or else in the whole page.
// In an `ordinary` window, the main button and whatever `inView` selects must be seen without scrolling.
// `overlays` is what is meant to lie over other things.
window.findFaults = (ordinary, inView, overlays) => {
  const OVERLAYS = [".board > canvas, .toast, .banner, .curtain, .diagonals, .segments input", ...overlays].join();
  /** A player's text may end in an ellipsis, or break anywhere. So may an address or a command. */
  const FOREIGN = "bdi, .name, code";
  const CONTROLS = "button, a[href], input, select, textarea";
  const MAIN_BUTTON = ".primary:not([aria-pressed]), .is-main";
  const LONGEST_WORD = 24;
  const TOWER = /\p{M}{8}/u;
  const SLACK = 1.5;
  const SMALLEST_CONTROL = 24;
  const SMALLEST_TEXT = 12;
  /** Of the window's shorter side. */
  const SMALLEST_BOARD = 1 / 3;
  const AXES = [
    { start: "left", end: "right", overflow: "overflowX", scroll: "scrollLeft" },
    { start: "top", end: "bottom", overflow: "overflowY", scroll: "scrollTop" },
  ];

  for (const animation of document.getAnimations()) animation.finish();
  const root = document.documentElement;
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const screen = { left: 0, top: 0, right: root.clientWidth, bottom: innerHeight };
  const faults = new Set();

  const remembered = (find, known = new Map()) => (key) => known.get(key) ?? known.set(key, find(key)).get(key);
  const styleOf = remembered(getComputedStyle);
  const edges = ({ left, top, right, bottom }) => ({ left, top, right, bottom });
  const boxOf = remembered((element) => edges(element.getBoundingClientRect()));
  const outside = (box, frame, { start, end }) => box[start] < frame[start] - SLACK || box[end] > frame[end] + SLACK;
  const framed = (element) => ["Top", "Left"].every((side) => parseFloat(styleOf(element)[`border${side}Width`]));
  const selectorOf = (element) => (element.classList[0] ? `.${[...element.classList].join(".")}` : element.localName);

  /** The element and its ancestors, up to one that is fixed to the window. */
  const lineOf = remembered((element) => {
    const last = element === scope || styleOf(element).position === "fixed";
    return [element, ...(last ? [] : lineOf(element.parentElement))];
  });

  function report(fault, ...things) {
    const names = things.map(({ element, text }) => selectorOf(element) + (text ? ` "${text.slice(0, 24)}"` : ""));
    faults.add(`${fault}: ${names.join(" and ").replace(/\p{M}/gu, "")}`);
  }

  /** A text's lines, each as tall as its capitals. */
  function linesOf(node) {
    const range = new Range();
    range.selectNodeContents(node);
    const element = node.parentElement;
    const half = parseFloat(styleOf(element).fontSize) * 0.36;
    const lines = [...range.getClientRects()].filter(({ width }) => width > 0);
    for (const { 0: word, index } of lines.length > 1 ? node.data.matchAll(/[\p{L}\p{N}\p{M}]+/gu) : []) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      const [first, ...others] = range.getClientRects();
      const broken = others.some(({ top, width }) => width > 0 && first.width > 0 && top > first.top + half);
      if (broken && word.length <= LONGEST_WORD && !element.closest(FOREIGN)) report("broken word", { element, text: word });
    }
    return lines.map(({ left, right, top, bottom }) => {
      const box = { left, right, top: (top + bottom) / 2 - half, bottom: (top + bottom) / 2 + half };
      return { element, node, text: node.data.trim(), box };
    });
  }

  /** Everything that a person sees as one thing: a line of text, a control, a picture or a frame. */
  function thingsIn(element) {
    const { display, visibility, clipPath, opacity } = styleOf(element);
    const unseen = display === "none" || visibility === "hidden" || clipPath === "inset(50%)";
    if (unseen || (opacity === "0" && element !== scope)) return [];
    const whole = element.matches("canvas, svg, select, textarea, [role=grid]");
    const solid = whole || element.matches(`${CONTROLS}, .door, [role=progressbar]`);
    const own = element.getClientRects().length === 1 && (solid || framed(element));
    const inner = [...(whole ? [] : element.childNodes)].flatMap((node) => {
      if (node instanceof Element) return thingsIn(node);
      return node instanceof Text && node.data.trim() ? linesOf(node) : [];
    });
    return own ? [{ element, solid, box: boxOf(element) }, ...inner] : inner;
  }

  /** Follows a thing out through all that could cut it, and notes which part is on show. */
  function checkReach(thing) {
    const line = lineOf(thing.element);
    const holders = thing.text ? line : line.slice(1);
    const pageScrolls = styleOf(line.at(-1)).position !== "fixed" && styleOf(root).overflowY !== "hidden";
    thing.shown = { ...thing.box };
    for (const axis of AXES) {
      const { start, end } = axis;
      let box = thing.box;
      let housed = Boolean(thing.element.closest(OVERLAYS));
      for (const holder of holders.filter((element) => element !== document.body)) {
        const style = styleOf(holder);
        const frame = boxOf(holder);
        if (style[axis.overflow] === "visible") {
          if (housed || !framed(holder)) continue;
          housed = true;
          if (outside(box, frame, axis)) report(`spills out of ${selectorOf(holder)}`, thing);
          continue;
        }
        // Nobody expects to scroll sideways, unless the list was made for it.
        const scrolls = /auto|scroll/.test(style[axis.overflow]) && (start === "top" || style.touchAction === "pan-x");
        const elided = start === "left" && style.textOverflow === "ellipsis" && holder.matches(FOREIGN);
        const reachable = scrolls && box[start] + holder[axis.scroll] >= frame[start] - SLACK;
        if (outside(box, frame, axis) && !reachable && !elided) report(`cut by ${selectorOf(holder)}`, thing);
        thing.shown[start] = Math.max(thing.shown[start], frame[start]);
        thing.shown[end] = Math.min(thing.shown[end], frame[end]);
        box = frame;
      }
      const reachable = start === "top" && pageScrolls && box.top + scrollY >= -SLACK;
      if (outside(box, screen, axis) && !reachable) report("off the screen", thing);
    }
  }

  /** Stacked marks are drawn far outside their line, so the line's own block must clip them. */
  function checkTower(thing) {
    const block = lineOf(thing.element).find((element) => styleOf(element).display !== "inline");
    if (TOWER.test(thing.text) && styleOf(block).overflowY === "visible") report("marks tower over the page", thing);
  }

  function checkSize(thing) {
    const { element, box, text } = thing;
    const side = Math.min(box.right - box.left, box.bottom - box.top);
    const control = element.matches(CONTROLS) && !element.disabled && styleOf(element).display !== "inline";
    if (!text && control && side < SMALLEST_CONTROL - 0.5) report("too small to press", thing);
    if (text && parseFloat(styleOf(element).fontSize) < SMALLEST_TEXT) report("too small to read", thing);
    const board = element.matches("[role=grid]");
    if (board && side < SMALLEST_BOARD * Math.min(innerWidth, innerHeight)) report("board too small", thing);
  }

  function checkOverlaps(things) {
    const stuck = ({ element }) => lineOf(element).find((holder) => styleOf(holder).position === "sticky");
    const holds = (one, other) => !one.text && one.element.contains(other.element);
    const cross = ({ shown: one }, { shown: other }) =>
      AXES.every(({ start, end }) => Math.min(one[end], other[end]) - Math.max(one[start], other[start]) > SLACK);
    things.forEach((one, index) => {
      for (const other of things.slice(0, index)) {
        if (one.node && one.node === other.node) continue;
        if (!cross(one, other) || holds(one, other) || holds(other, one) || stuck(one) !== stuck(other)) continue;
        // A frame may be touched, as the score's is by a badge that hangs from it, but not by text.
        if (one.text || other.text || (one.solid && other.solid)) report("overlap", one, other);
      }
    });
  }

  const things = thingsIn(scope);
  for (const check of [checkReach, checkTower, checkSize]) things.forEach(check);
  checkOverlaps(things.filter(({ element }) => !element.closest(OVERLAYS)));
  if (root.scrollWidth > root.clientWidth + SLACK) faults.add("the page scrolls sideways");
  if (!things.some(({ text }) => text)) faults.add("nothing is on show");

  const matching = (selector) => things.filter(({ element, text }) => ordinary && selector && !text && element.matches(selector));
  if (ordinary && inView && !matching(inView).length) faults.add(`nothing on show matches ${inView}`);
  for (const thing of [...matching(inView), ...matching(MAIN_BUTTON)]) {
    const hidden = AXES.some((axis) => outside(thing.box, thing.shown, axis) || outside(thing.box, screen, axis));
    if (hidden) report("needs scrolling", thing);
  }
  return [...faults];
};

// Mouse, touch and pen on the pocket: tap a slot, or drag its bonus on to the board.
import { cellAt } from "../board/cells.js";
import { heldKind } from "../hud/bonuses.js";
import { BONUS_RULES } from "../core/numbers.js";
import { boardPoint } from "./pointer.js";

const DRAG_PIXELS = 12;

/** @type {(hud: import("../hud/hud.js").Hud, selection: import("./selection.js").Selection) => void} */
export function listenToPocket({ pocket, view }, selection) {
  for (const { bonus } of BONUS_RULES) {
    const slot = pocket.slots[bonus];
    /** @type {PointerEvent | null} */
    let press = null;
    let dragged = false;
    let tapped = false;

    const cellUnder = (/** @type {PointerEvent} */ event) => {
      const [x, y] = boardPoint(view.grid.element, event);
      return cellAt(Math.floor(x), Math.floor(y));
    };
    const carry = (/** @type {string} */ offset) => slot.querySelector("canvas")?.style.setProperty("translate", offset);

    slot.addEventListener("click", ({ detail }) => {
      if (!(dragged || tapped) || detail === 0) selection.use(bonus);
    });
    // While another finger rests on the screen, a tap may bring no click.
    slot.addEventListener("pointerup", ({ pointerType, isPrimary, clientX, clientY }) => {
      const inside = slot.contains(document.elementFromPoint(clientX, clientY));
      tapped = pointerType === "touch" && !isPrimary && !dragged && inside;
      if (tapped) selection.use(bonus);
    });
    if (bonus === "warp") continue;
    slot.addEventListener("pointerdown", (event) => {
      dragged = false;
      if (!heldKind(pocket.held, bonus) || event.button !== 0) return;
      press = event;
      if (event.isTrusted) slot.setPointerCapture(event.pointerId);
    });
    slot.addEventListener("pointermove", (event) => {
      if (press?.pointerId !== event.pointerId) return;
      const [dx, dy] = [event.clientX - press.clientX, event.clientY - press.clientY];
      if (!dragged && Math.hypot(dx, dy) < DRAG_PIXELS) return;
      if (!dragged && selection.bonus !== bonus) selection.use(bonus);
      dragged = true;
      if (selection.bonus !== bonus) return;
      carry(`${dx}px ${dy}px`);
      view.grid.select(cellUnder(event));
    });
    slot.addEventListener("pointerup", (event) => {
      if (press && dragged && selection.bonus === bonus && cellUnder(event) >= 0) selection.choose(cellUnder(event));
    });
    slot.addEventListener("lostpointercapture", () => {
      press = null;
      carry("");
      if (selection.bonus) view.grid.select(-1);
    });
  }
}

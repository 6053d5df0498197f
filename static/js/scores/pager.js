// A heading between two arrows, for going through days, weeks or months.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { ICONS } from "../ui/icons.js";
import { IconButton } from "../ui/parts.js";
import "./scores.css";

/** @param {{unit: "day" | "week" | "month", title: string, last: boolean, turn: (step: number) => unknown}} props `turn` is given -1 or 1 */
export const Pager = ({ unit, title, last, turn }) =>
  h(
    "div",
    { class: "days" },
    h(IconButton, { path: ICONS.previous, label: t(`pager.${unit}.earlier`), action: () => void turn(-1) }),
    h("h2", { "aria-live": "polite" }, title),
    // It is never `disabled`, which would throw the keyboard's focus away.
    h(IconButton, { path: ICONS.next, label: t(`pager.${unit}.later`), action: () => last || void turn(1), "aria-disabled": last }),
  );

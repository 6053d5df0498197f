// What a daily's last card says of one's circles.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { useAnswer } from "../ui/hooks.js";
import { Button } from "../ui/parts.js";
import { openCircles } from "./own-circles.js";
import { circleRows, fetchCircles } from "./summary.js";

const SHOWN = 2;
const REFRESH_MS = 20_000;

/** @param {{date: string, series: Game["series"], first: OwnCircle[]}} props `first` is from `fetchCircles` */
export function CircleLines({ date, series, first }) {
  const [circles] = useAnswer(() => fetchCircles(date, series), first, { everyMs: REFRESH_MS, atOnce: false });
  return circles.length ? circleRows(circles.slice(0, SHOWN)) : null;
}

/** @param {{circles: OwnCircle[]}} props It leads to the rest of them, or makes the first. */
export const CirclesLink = ({ circles }) => h(Button, { class: "like-link", action: openCircles }, t(circles.length ? "menu.circles" : "circle.makeOne"));

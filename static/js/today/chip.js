// The chip that links to today's tomb, and says how far the player has got in it.
import { h } from "preact";
import { today } from "../core/days.js";
import { t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { api } from "../net/api.js";
import { useAnswer } from "../ui/hooks.js";
import { ICONS } from "../ui/icons.js";
import { Icon } from "../ui/parts.js";
import { chipOf } from "./words.js";
import "./chip.css";

const SUNRISE = "M3 18h18M7 18a5 5 0 0110 0M12 6v3M4.5 10l2 2M19.5 10l-2 2";
const DONE = "M5 13l4.5 4.5L19 7";
const REFRESH_MS = 300_000;

/** @param {{gameId?: string, asks?: boolean}} props `gameId` is the game on show. It asks the server nothing while `asks` is false. */
export function TodayChip({ gameId, asks = true }) {
  const ask = async (date = today()) => ({ date, day: /** @type {Today | null} */ (await api("GET", `today?date=${date}`)) });
  const [{ date, day }] = useAnswer(ask, { date: "", day: null }, { everyMs: asks ? REFRESH_MS : undefined, atOnce: asks });
  const { path, here, progress, notes } = chipOf(date === today() ? day : null, gameId);
  return h(
    "a",
    { class: here ? "today-chip is-here" : "today-chip", href: siteUrl(path), "data-progress": progress },
    h(Icon, { path: progress === "finished" ? DONE : SUNRISE }),
    h("b", {}, t(progress === "new" ? "today.play" : "today.title")),
    h("b", { class: "brief", "data-text": t("today.brief") }),
    " ",
    h("span", { class: "notes" }, notes.map((phrase, index) => [index > 0 && " ", h("span", {}, t(...phrase))])),
    h(Icon, { path: ICONS.next }),
  );
}

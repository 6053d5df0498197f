// What a short daily is called, over its board and in its tab.
import { chamberName } from "../art/chambers.js";
import { dayOf, today } from "../core/days.js";
import { formatDay, t } from "../core/i18n.js";
import { onNewDay } from "../net/fresh.js";
import "./title.css";

/**
 * Shows the title now and after midnight, when it stops being "today's".
 * @param {Game} details of a game in a day's tomb
 * @param {(name: string, about: string) => void} show
 */
export function followTitle({ date, mode, state: { chamber } }, show) {
  const day = formatDay(dayOf(String(date)));
  const otherwise = chamber ? day : t(`mode.${mode}`);
  const tell = () => show(mode === "daily" && date === today() ? t("today.title") : otherwise, chamber ? chamberName(chamber) : day);
  onNewDay(tell);
  tell();
}

// The page `/scores`: the all-time leaderboard, or with `?mode=daily&date=…` that of one day.
import { formatDay, t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { SIGNS } from "../ui/icons.js";
import { leaderboard } from "../scores/leaderboard.js";
import { openProfile } from "../profile/profile.js";
import { showSheet } from "../ui/sheet.js";
import { dayOf, today } from "../net/games.js";
import { fill, h, iconButton } from "../ui/dom.js";
import { attempt } from "../ui/toast.js";

const DAY_MS = 86_400_000;

/** @type {(date: string, days: number) => string} */
const addDays = (date, days) => new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** @returns {string | null} the day that the address asks for, today if it is no day, or null for all time */
function dateInAddress() {
  const query = new URLSearchParams(location.search);
  const date = query.get("date")?.trim() ?? "";
  if (query.get("mode")?.toLowerCase() !== "daily" && !date) return null;
  return /^2\d{3}-\d\d-\d\d$/.test(date) && Date.parse(date) && addDays(date, 0) === date ? date : today();
}

/** @param {HTMLElement} root */
export default async function scoresPage(root) {
  let date = dateInAddress();
  let requests = 0;

  /** @type {(label: string, choose: () => string | null) => HTMLElement} */
  const tab = (label, choose) => h("button", { class: "button", onclick: () => show(choose()) }, label);
  const allTime = tab(t("scores.allTime"), () => null);
  const daily = tab(t("mode.daily"), () => date ?? today());
  const later = iconButton(SIGNS.next, t("scores.later"), () => date && date < today() && show(addDays(date, 1)));
  const earlier = iconButton(SIGNS.previous, t("scores.earlier"), () => date && show(addDays(date, -1)));
  const day = h("h2", { "aria-live": "polite" });
  const days = h("div", { class: "days" }, earlier, day, later);
  const board = h("div", { class: "part leaderboard" });

  /** @param {string | null} wanted */
  async function show(wanted) {
    const request = ++requests;
    date = wanted;
    history.replaceState(history.state, "", siteUrl(date ? `scores?mode=daily&date=${date}` : "scores"));
    allTime.ariaPressed = String(!date);
    daily.ariaPressed = String(Boolean(date));
    days.hidden = !date;
    later.ariaDisabled = String(!date || date >= today());
    if (date) day.textContent = date === today() ? t("scores.today") : formatDay(dayOf(date));
    board.ariaBusy = "true";
    const content = await leaderboard(date, () => show(date));
    if (request === requests) fill(board, ...content).ariaBusy = "false";
  }

  const editProfile = async () => (await openProfile()).addEventListener("close", () => show(date));
  const tool = iconButton(SIGNS.person, t("menu.profile"), attempt(editProfile));
  await show(date);
  const tabs = h("div", { class: "tabs" }, allTime, daily);
  showSheet(root, { title: t("offer.scores"), kind: "scores", tool }, tabs, days, board);
}

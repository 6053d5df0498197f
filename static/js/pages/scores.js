// The page `/scores`: the leaderboards of all time, of a day, of a week and of the sprint.
import { h } from "preact";
import { showAddress } from "../core/address.js";
import { addDays, dayNames, dayOf, mondayOf, today } from "../core/days.js";
import { formatDay, language, t } from "../core/i18n.js";
import { onNewDay } from "../net/fresh.js";
import { openProfile } from "../profile/profile.js";
import { leaderboardInAddress, leaderboardPage, LEADERBOARDS } from "../scores/address.js";
import { failure } from "../scores/empty-state.js";
import { leaderboard } from "../scores/leaderboard.js";
import { Pager } from "../scores/pager.js";
import { ICONS } from "../ui/icons.js";
import { IconButton } from "../ui/parts.js";
import { showSheet } from "../ui/sheet.js";

/** @param {HTMLElement} root */
export default async function scoresPage(root) {
  let board = leaderboardInAddress(location.search, today());
  /** @type {{of: typeof board, content: import("../ui/mount.js").View} | undefined} It stays up while the next is fetched. */
  let shown;

  /** @param {Partial<import("../scores/address.js").Board>} [change] */
  async function open(change) {
    const wanted = (board = { ...board, ...change });
    showAddress(leaderboardPage(board));
    if (shown) draw();
    const content = await leaderboard(wanted).catch((error) => failure(error, open));
    if (wanted !== board) return;
    shown = { of: wanted, content };
    draw();
  }

  /** @param {number} step */
  function turn(step) {
    const date = addDays(board.date, board.mode === "week" ? 7 * step : step);
    return open({ date: step > 0 && date > today() ? today() : date, series: undefined });
  }

  const editProfile = async () => (await openProfile()).addEventListener("close", () => open());

  function draw() {
    const { mode, date } = board;
    const tabs = LEADERBOARDS.map((each) =>
      h("button", { class: "button", "aria-pressed": each === mode, onClick: () => open({ mode: each, series: undefined }) }, t(`scores.tab.${each}`)),
    );
    showSheet(
      root,
      { title: t("offer.scores"), kind: "scores is-long", tool: h(IconButton, { path: ICONS.person, label: t("menu.profile"), action: editProfile }) },
      h("div", { class: "tabs" }, tabs),
      mode === "week" && h(Pager, { unit: "week", title: dayNames(language).week(date), last: date >= mondayOf(today()), turn }),
      mode === "daily" && h(Pager, { unit: "day", title: date === today() ? t("scores.today") : formatDay(dayOf(date)), last: date >= today(), turn }),
      h("div", { class: "part leaderboard", "aria-busy": shown?.of !== board }, shown?.content),
    );
  }

  onNewDay((before) => open(board.date === before ? { date: today() } : {}));
  await open();
}

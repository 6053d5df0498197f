// The page `/history`: news, a chart, and the player's games: all, the unfinished, or the best.
import { h } from "preact";
import { useState } from "preact/hooks";
import { today } from "../core/days.js";
import { t } from "../core/i18n.js";
import { scoreChart } from "../history/chart.js";
import { showFrame } from "../history/frame.js";
import { gameRow } from "../history/game-row.js";
import { api } from "../net/api.js";
import { openedPlayer } from "../net/opening.js";
import { emptyState } from "../scores/empty-state.js";
import { Button, LinkButton } from "../ui/parts.js";
import { refreshWaiting } from "../waiting/list.js";

/** @typedef {import("../ui/mount.js").View} View */

/** @type {(kind: string, games: OwnGame[], title?: string) => View} */
const rows = (kind, games, title) => games.length > 0 && [title && h("h2", {}, title), h("ol", { class: `rows ${kind}` }, games.map(gameRow))];

/** @param {string} key */
const note = (key) => h("p", { class: "muted" }, t(key));

/** @param {{first: HistoryPage, own: OwnGames}} props One list at a time, with a switch above it. */
function GameLists({ first, own: { unfinished, best, best_dailies: dailies, set_aside: setAside } }) {
  const [shown, setShown] = useState("all");
  const [{ games, next }, setPages] = useState(first);

  async function showMore() {
    const page = await api("GET", `me/history?from=${next}`);
    setPages({ games: [...games, ...page.games], next: page.next });
    // The keyboard goes on at the first new row, once it is drawn.
    queueMicrotask(() => document.querySelectorAll(".all-games > li")[games.length]?.querySelector("a")?.focus());
  }

  /** @type {Record<string, View>} */
  const lists = {
    all: [rows("all-games", games), next !== null && h(Button, { action: showMore }, t("history.more"))],
    unfinished: rows("unfinished", unfinished) || note("games.unfinished.none"),
    best: best.length + dailies.length ? [rows("best", dailies, t("mode.daily")), rows("best", best, t("mode.classic"))] : note("games.best.none"),
    ...(setAside && { aside: [note("games.aside.about"), rows("aside", setAside)] }),
  };
  const choices = Object.keys(lists).map((kind) =>
    h("label", {}, h("input", { type: "radio", name: "games", defaultChecked: kind === "all", onChange: () => setShown(kind) }), t(`games.${kind}`)),
  );
  const switcher = h("fieldset", { class: "segments", "aria-label": t("history.tab.history") }, choices);
  return h("section", { class: "part" }, switcher, h("div", { class: "part", key: shown }, lists[shown]));
}

/** @param {HTMLElement} root */
export default async function historyPage(root) {
  const showNothing = () => showFrame(root, "history", emptyState(t("history.empty")), h(LinkButton, { to: "", kind: "primary" }, t("missing.play")));
  if (!(await openedPlayer())) return showNothing();
  const [first, own, { waiting }, classic, dailies] = await Promise.all([
    api("GET", "me/history"),
    api("GET", "me/games"),
    api("GET", `waiting?date=${today()}`),
    api("GET", "me/stats"),
    api("GET", "me/stats?dailies_only=true"),
  ]);
  const news = waiting.flatMap((item) => (item.kind === "beaten" ? [item.game] : []));
  if (!first.games.length && !news.length) return showNothing();

  showFrame(
    root,
    "history",
    news.length > 0 && h("section", { class: "part" }, rows("news", news, t("history.news"))),
    // Their scores don't compare, so the chart is of the kind that the player has played more.
    dailies.games > classic.games ? scoreChart(dailies, "daily") : classic.games > 0 && scoreChart(classic, "classic"),
    h(GameLists, { first, own }),
  );
  // If this fails, the news is told again.
  const markSeen = () => api("POST", "waiting/seen", { date: today(), ids: news.map(({ id }) => id) }).then(refreshWaiting, () => {});
  if (news.length && document.hidden) document.addEventListener("visibilitychange", markSeen, { once: true });
  else if (news.length) markSeen();
}

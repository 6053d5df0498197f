// The chart of a player's scores over time.
import { h } from "preact";
import { formatNumber, t } from "../core/i18n.js";
import { shortDate } from "./dates.js";
import { figureList } from "./frame.js";

/** @type {(stats: Stats, kind: "classic" | "daily") => import("../ui/mount.js").View} The stats must be of at least one game. */
export function scoreChart({ games, best, median, deepest, latest }, kind) {
  const top = Math.max(median, ...latest.map(({ score }) => score));
  /** @type {(score: number, name: string, title?: string) => import("../ui/mount.js").View} */
  const mark = (score, name, title) => h("span", { class: name, title, style: { "--share": score / top } });
  const obelisks = latest.map(({ score, played_at: playedAt }) =>
    mark(score, score === best ? "obelisk is-best" : "obelisk", `${formatNumber(score)} · ${shortDate(playedAt)}`),
  );
  const label = t("history.chart", { scores: latest.map(({ score }) => score).join(", ") });
  const ends = [latest[0], latest[latest.length - 1]].map((game) => h("span", {}, shortDate(game.played_at)));
  return h(
    "section",
    { class: "part score-chart" },
    figureList(kind === "daily" ? { best, median } : { best, median, deepest }),
    latest.length > 1 && h("div", { class: "skyline", role: "img", "aria-label": label }, obelisks, mark(median, "median")),
    latest.length > 1 && h("p", { class: "axis muted", "aria-hidden": "true" }, ends),
    h("p", { class: "muted" }, kind === "daily" ? t("mode.daily") : t("history.charted", { count: games })),
  );
}

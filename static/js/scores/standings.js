// The standings of everyone who has played the same tiles.
import { h } from "preact";
import { formatNumber, t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { api } from "../net/api.js";
import { useAnswer } from "../ui/hooks.js";
import { tag } from "./ranking.js";
import "./standings.css";

const REFRESH_MS = 5000;

/** @type {(id: string) => Promise<Standing[]>} */
export const fetchStandings = async (id) => (await api("GET", `games/${id}/standings`)).standings;

/** @param {Standing} standing */
const row = ({ place, name, score, game, over, you, bot }) =>
  h(
    "li",
    { key: game, class: you ? "is-you" : "" },
    h(
      "a",
      { href: siteUrl(over ? `g/${game}/replay` : `g/${game}`) },
      h("span", { class: "place" }, formatNumber(place)),
      h("bdi", {}, name),
      bot && tag("bot"),
      (you || !over) && h("small", {}, t(you ? "standings.you" : "standings.playing")),
      h("b", {}, formatNumber(score)),
    ),
  );

/** @param {{id: string, first: Standing[]}} props */
function LiveStandings({ id, first }) {
  const [standings] = useAnswer(() => fetchStandings(id), first, { everyMs: REFRESH_MS, atOnce: false });
  return standings.length < 2 ? null : h("section", { class: "seed-standings" }, h("h3", {}, t("standings.title")), h("ol", {}, standings.map(row)));
}

/**
 * Standings that keep up with friends who are still playing, once there are two players.
 * @type {(id: string, first: Standing[]) => import("preact").VNode<any>} `id` is a game on that seed
 */
export const liveStandings = (id, first) => h(LiveStandings, { id, first });

// The card beside a game that a spectator is watching.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { useLife, useRedraw } from "../ui/hooks.js";
import { Button } from "../ui/parts.js";
import { classicOffer, openNewRace, playItOffer, raceOffer } from "./offers.js";
import "./watching.css";

/** @param {Game} details */
function offersFor(details) {
  if (details.race) return [raceOffer(details, "primary"), classicOffer()];
  if (details.challenge_block) return [classicOffer("primary"), h(Button, { action: openNewRace }, t("offer.race"))];
  return [playItOffer(details), classicOffer()];
}

/** @param {{game: import("../play/live-game.js").LiveGame, details: Game}} props */
export function WatchingCard({ game, details }) {
  const redraw = useRedraw();
  useLife(() => game.on("presence", redraw));
  // The server plays a race's bots itself, with no page open.
  const present = details.player.bot && details.race ? true : game.playerPresent;
  const sign = h("span", { class: present ? "live" : "live is-away", role: "status", hidden: present === null }, t(present ? "watch.live" : "watch.away"));
  return h(
    "section",
    { class: "tablet card watching" },
    h("h2", {}, sign, " ", h("bdi", {}, details.player.name)),
    h("p", { class: "muted" }, t(details.challenge_block ? "watch.sealed" : "watch.open")),
    h("div", { class: "actions" }, offersFor(details)),
  );
}

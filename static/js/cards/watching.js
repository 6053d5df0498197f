// What a friend is told and offered while a game goes on.
import { t } from "../core/i18n.js";
import { h } from "../ui/dom.js";
import { linkOffer, offer } from "../ui/offers.js";
import { classicOffer, openNewRace, playItOffer } from "./offers.js";

/** @param {Game} details */
function offersFor(details) {
  if (details.race) return [linkOffer(t("offer.seeRace"), `r/${details.race}`, "primary"), classicOffer()];
  if (details.challenge_block) return [classicOffer("primary"), offer(t("offer.race"), openNewRace)];
  return [playItOffer(details), classicOffer()];
}

/** @param {Game} details */
export const watchingCard = (details) =>
  h(
    "section",
    { class: "tablet card watching" },
    h("h2", {}, h("span", { class: "live" }, t("watch.live")), " ", h("bdi", {}, details.player.name)),
    h("p", { class: "muted" }, t(details.challenge_block ? "watch.sealed" : "watch.open")),
    h("div", { class: "actions" }, ...offersFor(details)),
  );

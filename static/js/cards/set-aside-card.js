// The last card of one's own daily that stopped counting when two players were merged.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { LinkButton } from "../ui/parts.js";

/** @param {Game} details */
export const setAsideCard = ({ id, seq, state, counts_instead: counted }) =>
  h(
    "section",
    { class: "tablet card ending", tabindex: -1, "aria-labelledby": "ending-title" },
    h("header", {}, h("h2", { id: "ending-title" }, t("aside.title"))),
    h("p", {}, seq > 0 ? t("aside.played", { score: state.score }) : t("aside.untouched")),
    h("div", { class: "actions" }, h(LinkButton, { to: `g/${counted}`, kind: "primary" }, t("aside.open"))),
    seq > 0 && h("p", { class: "links" }, h("a", { href: siteUrl(`g/${id}/replay`) }, t("offer.review"))),
  );

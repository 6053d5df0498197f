// The frame that the list of games and the calendar share.
import { h } from "preact";
import { formatNumber, t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { showSheet } from "../ui/sheet.js";
import "../scores/scores.css";
import "./history.css";

/** @type {(root: HTMLElement, page: "history" | "calendar", ...content: import("../ui/mount.js").View[]) => void} */
export function showFrame(root, page, ...content) {
  const tabs = ["history", "calendar", "scores"].map((name) =>
    h("a", { class: "button", href: siteUrl(name), "aria-current": name === page ? "page" : undefined }, t(`history.tab.${name}`)),
  );
  showSheet(root, { title: t("history.title"), kind: "history is-long" }, h("nav", { class: "tabs" }, ...tabs), ...content);
}

/** @param {Record<string, number>} figures by the end of their label's key */
export const figureList = (figures) =>
  h(
    "dl",
    { class: "figures" },
    ...Object.entries(figures).map(([name, value]) =>
      h("div", { "data-figure": name }, h("dt", {}, t(`figure.${name}`)), h("dd", {}, formatNumber(value))),
    ),
  );

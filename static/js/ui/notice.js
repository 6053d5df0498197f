// A whole page that says one thing and offers a way on.
import { reloadSafely } from "../core/files.js";
import { t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { CookiesBlocked, errorKey } from "../net/api.js";
import { fill, h } from "./dom.js";
import { tileImage } from "./tile-image.js";
import "./dialog.css";

/**
 * @param {HTMLElement} root
 * @param {{title: string, text: string, tile?: string, actions: HTMLElement[]}} notice
 */
export function showNotice(root, { title, text, tile = "1", actions }) {
  document.title = `${title} · ${t("title")}`;
  fill(
    root,
    h(
      "section",
      { class: "tablet card notice" },
      tileImage(tile, 88),
      h("h1", {}, title),
      h("p", {}, text),
      h("div", { class: "actions" }, ...actions),
    ),
  );
}

/** @param {HTMLElement} root */
export const showMissing = (root) =>
  showNotice(root, {
    title: t("missing.title"),
    text: t("missing.text"),
    tile: "5",
    actions: [h("a", { class: "button primary", href: siteUrl("") }, t("missing.play"))],
  });

/** @param {HTMLElement} root */
export const showHiddenDaily = (root) =>
  showNotice(root, {
    title: t("hidden.title"),
    text: t("hidden.text"),
    tile: "3",
    actions: [h("a", { class: "button primary", href: siteUrl("daily") }, t("hidden.play"))],
  });

/**
 * @param {HTMLElement} root
 * @param {unknown} error why the page could not start
 */
export function showFailure(root, error) {
  const cookies = error instanceof CookiesBlocked;
  if (errorKey(error) === "error.unknown") console.error(error);
  if (!cookies) addEventListener("online", reloadSafely);
  return showNotice(root, {
    title: t(cookies ? "error.cookiesTitle" : "error.title"),
    text: t(errorKey(error)),
    actions: [h("button", { class: "button primary", onclick: reloadSafely }, t("error.retry"))],
  });
}

// What a stranger sees of a private site, at any address.
import { t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { h } from "../ui/dom.js";
import { showNotice } from "../ui/notice.js";

/** @param {HTMLElement} root */
export default (root) =>
  showNotice(root, {
    title: t("private.title"),
    text: t("private.text"),
    tile: "3",
    actions: [h("a", { class: "button", href: siteUrl("link") }, t("private.signIn"))],
  });

// Signs this device in with a code. Opening the link spends nothing: only the button does.
import { t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { linkOffer } from "../ui/offers.js";
import { showSheet } from "../ui/sheet.js";
import { textForm } from "../ui/text-form.js";
import { api, ApiError, CookiesBlocked, getSession } from "../net/api.js";
import { h } from "../ui/dom.js";
import { showNotice } from "../ui/notice.js";
import { tileImage } from "../ui/tile-image.js";
import "../profile/profile.css";

/** @type {(root: HTMLElement, code: string) => Promise<void>} */
async function signIn(root, code) {
  if (!code.trim()) throw new ApiError(422, { code: "no_code" });
  if (!navigator.cookieEnabled) throw new CookiesBlocked();
  const { name } = await api("POST", "devices", { code });
  history.replaceState(null, "", siteUrl("link"));
  if (!(await getSession()).player) throw new CookiesBlocked();
  const play = linkOffer(t("missing.play"), "", "primary");
  await showNotice(root, { title: t("link.done"), text: t("link.welcome", { name }), tile: "*", actions: [play] });
  play.focus();
}

/** @param {HTMLElement} root */
export default function showLink(root) {
  const input = h("input", {
    class: "field code",
    value: location.hash.slice(1),
    maxlength: 300,
    autocomplete: "one-time-code",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  // Opening a second code in this tab changes only the fragment.
  addEventListener("hashchange", () => showLink(root), { once: true });
  showSheet(
    root,
    { title: t("link.title"), kind: "sign-in" },
    tileImage("*", 72),
    h("p", {}, t(input.value ? "link.withCode" : "link.withoutCode")),
    textForm({
      label: t("link.code"),
      input,
      button: h("button", { class: "button primary" }, t("link.signIn")),
      refusals: { bad_code: "link.badCode", no_code: "link.noCode" },
      submit: (code) => signIn(root, code),
    }),
    h("p", { class: "muted" }, t("link.warning")),
  );
}

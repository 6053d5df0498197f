// Full-page notices: not found, private site, signed out, and errors.
import { h } from "preact";
import { dailyPath, dayOf } from "../core/days.js";
import { reloadSafely, reloadWhenBack } from "../core/files.js";
import { formatDay, language, t } from "../core/i18n.js";
import { recall } from "../core/storage.js";
import { CookiesBlocked, errorKey, getSession, ProxySignIn } from "../net/api.js";
import { mount } from "./mount.js";
import { LinkButton, Tile } from "./parts.js";
import { SignInButton } from "./sign-in-bar.js";
import "./dialog.css";

const SIGNED_OUT = 4401;
/** From its midnight in UTC until it ends in the last time zone. */
const DAY_LASTS_MS = 36 * 3_600_000;

/**
 * @param {HTMLElement} root
 * @param {{title: string, text: string, tile?: string, actions: import("./mount.js").View[]}} notice
 */
export function showNotice(root, { title, text, tile = "1", actions }) {
  document.title = `${title} · ${t("title")}`;
  mount(
    root,
    h(
      "section",
      { key: title, class: "tablet card notice" },
      h(Tile, { kind: tile, size: 88 }),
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
    actions: [h(LinkButton, { to: "", kind: "primary" }, t("missing.play"))],
  });

/** @param {HTMLElement} root */
export const showPrivate = (root) =>
  showNotice(root, {
    title: t("private.title"),
    text: t("private.text"),
    tile: "3",
    actions: [h(LinkButton, { to: "link" }, t("private.signIn"))],
  });

/** @type {(root: HTMLElement, date: string, series?: Game["series"]) => void} */
export function showHiddenDaily(root, date, series) {
  const day = formatDay(dayOf(date));
  const closing = new Date(Date.parse(date) + DAY_LASTS_MS);
  const opens = closing.toLocaleString(language, { day: "numeric", month: "long", hour: "numeric", minute: "2-digit" });
  showNotice(root, {
    title: t("hidden.title"),
    text: t("hidden.text", { day, opens }),
    tile: "3",
    actions: [h(LinkButton, { to: dailyPath(date, series), kind: "primary" }, t("hidden.play", { day }))],
  });
}

/** @param {HTMLElement} root */
export const showDeleted = (root) =>
  showNotice(root, {
    title: t("profile.deleted.title"),
    text: t("profile.deleted.text"),
    tile: "4",
    actions: [h(LinkButton, { to: "", kind: "primary" }, t("signedOut.afresh"))],
  });

/** @type {(root: HTMLElement, code: number) => Promise<void>} Explains why the server closed a socket for good. */
export async function showGone(root, code) {
  const answer = await getSession().catch((error) => error);
  // The tab that deletes a player takes the cookie away, so the server can't tell this browser's other tabs.
  if (answer.deleted ?? (answer.player === null && recall("deleted", false))) return showDeleted(root);
  if (code !== SIGNED_OUT) return showMissing(root);
  if (!navigator.cookieEnabled) return showFailure(root, new CookiesBlocked());
  // Another tab may have signed this browser in as someone else.
  if (answer.player) return reloadSafely();
  if (answer.code === "not_invited") return showPrivate(root);
  showNotice(root, {
    title: t("signedOut.title"),
    text: t("signedOut.text"),
    tile: "*",
    actions: [h(LinkButton, { to: "link", kind: "primary" }, t("signedOut.signIn")), h(LinkButton, { to: "" }, t("signedOut.afresh"))],
  });
}

/**
 * @param {HTMLElement} root
 * @param {unknown} error why the page could not start
 */
export function showFailure(root, error) {
  const cookies = error instanceof CookiesBlocked;
  if (errorKey(error) === "error.unknown") console.error(error);
  if (errorKey(error) === "error.unreachable") reloadWhenBack();
  const retry = h("button", { class: "button primary", onClick: reloadSafely }, t("error.retry"));
  return showNotice(root, {
    title: t(cookies ? "error.cookiesTitle" : "error.title"),
    text: t(errorKey(error)),
    actions: [error instanceof ProxySignIn ? h(SignInButton, null) : retry],
  });
}

// Signs this device in with a device code or a recovery link. Opening the link spends nothing: only the button does.
import { h } from "preact";
import { showAddress } from "../core/address.js";
import { dayOf } from "../core/days.js";
import { formatDay, t } from "../core/i18n.js";
import { keepInHistory } from "../core/site.js";
import { recall, remember } from "../core/storage.js";
import { wayBack } from "../core/way-back.js";
import { api, ApiError, apiWithKey, CookiesBlocked, getSession, isTransient } from "../net/api.js";
import { newKey } from "../net/repeats.js";
import { askAboutOccupant } from "../profile/occupant.js";
import { wayToSignIn } from "../profile/questions.js";
import { showNotice } from "../ui/notice.js";
import { Button, LinkButton, Tile } from "../ui/parts.js";
import { showSheet } from "../ui/sheet.js";
import { TextForm } from "../ui/text-form.js";
import "../profile/profile.css";

/** More days than this are counted rather than told one by one. */
const MOST_DAYS_TOLD = 2;
/** How long fetching a code may take. Its link opens in a new tab, which leads back to the same page. */
const ERRAND_MS = 3_600_000;

/** @param {SetAside[]} days on which both players had played the daily */
function describeSetAside(days) {
  if (days.length > MOST_DAYS_TOLD) return [t("link.setAsideMany", { count: days.length })];
  return days.map(({ date, score, kept_score: kept }) =>
    t("link.setAside", { day: formatDay(dayOf(date ?? "")), kept, score }),
  );
}

/** @typedef {{code: string, join: boolean, keepsGames: boolean, key: string}} Attempt */

/** @param {string} code @returns {Promise<Attempt | null>} null if the player calls it off */
async function planAttempt(code) {
  const { player, current, merged } = await api("POST", "devices/preview", { code });
  const usual = wayToSignIn(current);
  const way = current && merged && usual === "ask" ? await askAboutOccupant(player, current, merged) : usual;
  return way ? { code, join: way === "merge", keepsGames: way === "merge" && Boolean(current?.games), key: newKey() } : null;
}

/** @type {(root: HTMLElement, code: string) => Promise<void>} */
async function signIn(root, code) {
  if (!code.trim()) throw new ApiError(422, { code: "no_code" });
  if (!navigator.cookieEnabled) throw new CookiesBlocked();
  // An attempt that got no answer may have spent the code. Only that very request then gets in, after a reload too.
  /** @type {Attempt | null} */
  const attempt = history.state?.attempt?.code === code ? history.state.attempt : await planAttempt(code);
  if (!attempt) return;
  keepInHistory({ attempt });
  const { name, set_aside: setAside } = await apiWithKey(attempt.key)("POST", "devices", { code, join: attempt.join }).catch((error) => {
    if (!isTransient(error)) keepInHistory({ attempt: null });
    throw error;
  });
  if (!(await getSession()).player) throw new CookiesBlocked();
  keepInHistory({ attempt: null });
  showAddress("link");

  const { path, at } = recall("signInFrom", { path: "", at: 0 });
  const back = Date.now() - at < ERRAND_MS ? path : "";
  remember("signInFrom", null);
  const text = [t("link.welcome", { name }), ...(attempt.keepsGames ? [t("link.kept")] : []), ...describeSetAside(setAside)].join(" ");
  const label = t(back ? `link.back.${/^([cr])\//.exec(back)?.[1] ?? "other"}` : "missing.play");
  showNotice(root, { title: t("link.done"), text, tile: "*", actions: [h(LinkButton, { to: back, kind: "primary" }, label)] });
  root.querySelector("a")?.focus();
}

/** @param {HTMLElement} root Stands in for any page whose link was meant for a member, in a browser where nobody has played. */
function askIfPlayedBefore(root) {
  const onward = new URL(location.href);
  onward.searchParams.delete("member");
  const actions = [h(LinkButton, { to: "link", kind: "primary" }, t("link.signIn")), h(Button, { action: () => location.replace(onward) }, t("link.newHere"))];
  showNotice(root, { title: t("name.playedBefore"), text: t("link.member"), tile: "*", actions });
}

/** @param {HTMLElement} root */
export default function showLink(root) {
  if (document.documentElement.dataset.start === "member") return askIfPlayedBefore(root);
  const from = wayBack();
  if (from) remember("signInFrom", { path: from, at: Date.now() });
  const given = location.hash.slice(1);
  const defaultValue = given || history.state?.attempt?.code;
  // Opening a second code in this tab changes only the fragment.
  addEventListener("hashchange", () => showLink(root), { once: true });
  showSheet(
    root,
    { title: t("link.title"), kind: "sign-in" },
    h(Tile, { kind: "*", size: 72 }),
    h("p", {}, t(given ? "link.withCode" : "link.withoutCode")),
    h(TextForm, {
      key: given,
      label: t("link.code"),
      input: { class: "field code", defaultValue, maxlength: 300, autocomplete: "one-time-code", autocapitalize: "characters", spellcheck: false },
      button: h("button", { class: "button primary" }, t("link.signIn")),
      refusals: { bad_code: "link.badCode", no_code: "link.noCode", too_many_circles: "circle.refused.merge" },
      submit: (code) => signIn(root, code),
    }),
    h("p", { class: "muted" }, t(given ? "link.warning" : "link.lostDevice")),
  );
}

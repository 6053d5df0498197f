// The buttons and links that lead on from a game.
import { t } from "../core/i18n.js";
import { lazy, siteUrl } from "../core/site.js";
import { startGame } from "../net/games.js";
import { h } from "../ui/dom.js";
import { attempt } from "../ui/toast.js";

/** @type {(label: string, action: () => unknown, kind?: string) => HTMLElement} */
export const offer = (label, action, kind = "") =>
  h("button", { type: "button", class: `button ${kind}`, onclick: attempt(action) }, label);

/** @type {(label: string, path: string, kind?: string) => HTMLElement} */
export const linkOffer = (label, path, kind = "") => h("a", { class: `button ${kind}`, href: siteUrl(path) }, label);

/** @type {(id: string, text: string) => Promise<unknown>} */
export const shareGame = (id, text) => shareLink(`g/${id}`, text);

/** @type {(path: string, text: string) => Promise<unknown>} */
export const shareLink = async (path, text) =>
  (await lazy(import("../friends/share.js"))).share({ path, title: t("title"), text });

/** @param {Game} details */
export const shareChallenge = ({ id, state }) => shareGame(id, t("sharing.challengeText", { count: state.score }));

export const openNewRace = async () => (await lazy(import("../friends/new-race.js"))).openNewRace();

/** @param {Game} details */
export const playItOffer = ({ id }) =>
  offer(t("offer.playIt"), () => startGame({ mode: "challenge", of: id }), "primary");

/** @param {string} [kind] */
export const classicOffer = (kind) => offer(t("newGame"), () => startGame({ mode: "classic" }), kind);

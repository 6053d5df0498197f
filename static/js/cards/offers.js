// The buttons and links that lead on from a game.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { startGame } from "../net/games.js";
import { roundPath } from "../race/rounds.js";
import { share } from "../share/share.js";
import { Button, LinkButton } from "../ui/parts.js";

/** @typedef {import("../ui/mount.js").View} View */

/** @type {(id: string, text: string) => Promise<unknown>} */
export const shareGame = (id, text) => shareLink(`g/${id}`, text);

/** @type {(path: string, text: string) => Promise<unknown>} */
export const shareLink = (path, text) => share({ path, title: t("title"), text });

/** @param {Game} details */
export const shareChallenge = ({ id, state }) => shareGame(id, t("sharing.challengeText", { count: state.score }));

export const openNewRace = async () => (await lazy(import("../race/new-race.js"))).openNewRace();

/** @param {Game} details */
export const playItOffer = ({ id, attempt }) =>
  attempt
    ? h(LinkButton, { to: `g/${attempt}`, kind: "primary" }, t("offer.continue"))
    : h(Button, { action: () => startGame({ mode: "challenge", of: id }), kind: "primary" }, t("offer.playIt"));

/** @type {(details: Game, kind?: string) => View} */
export const raceOffer = ({ race }, kind) => (race ? h(LinkButton, { to: roundPath(race), kind }, t("offer.seeRace")) : null);

/** @param {string} [kind] */
export const classicOffer = (kind) => h(Button, { action: () => startGame({ mode: "classic" }), kind }, t("newGame"));

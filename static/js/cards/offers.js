// The buttons and links that lead on from a game.
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { startGame } from "../net/games.js";
import { roundPath } from "../race/rounds.js";
import { share } from "../share/share.js";
import { linkOffer, offer } from "../ui/offers.js";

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
    ? linkOffer(t("offer.continue"), `g/${attempt}`, "primary")
    : offer(t("offer.playIt"), () => startGame({ mode: "challenge", of: id }), "primary");

/** @type {(details: Game, kind?: string) => HTMLElement | null} */
export const raceOffer = ({ race }, kind) => (race ? linkOffer(t("offer.seeRace"), roundPath(race), kind) : null);

/** @param {string} [kind] */
export const classicOffer = (kind) => offer(t("newGame"), () => startGame({ mode: "classic" }), kind);

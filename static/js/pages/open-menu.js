import { lazy } from "../core/lazy.js";

/** @param {import("../play/live-game.js").LiveGame} game */
export const openMenu = async (game) => (await lazy(import("../menu/menu.js"))).openMenu(game);

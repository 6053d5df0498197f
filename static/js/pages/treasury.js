// The page `/treasury`: a player's finds, stars and streak.
import { h } from "preact";
import { today } from "../core/days.js";
import { Treasury } from "../finds/treasury.js";
import { api } from "../net/api.js";
import { showPage } from "../ui/sheet.js";

/** @param {HTMLElement} root */
export default async function treasuryPage(root) {
  const [hoard, { streak, progress }] = await Promise.all([api("GET", "treasury"), api("GET", `today?date=${today()}`)]);
  showPage(root, h(Treasury, { hoard, streak, playAt: progress === "finished" ? "" : "daily" }));
}

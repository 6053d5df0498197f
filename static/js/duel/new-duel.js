// Starting a duel: with a member of one's circle, with a friend by link, or with a bot.
import { h } from "preact";
import { today } from "../core/days.js";
import { language, t } from "../core/i18n.js";
import { recall, remember } from "../core/storage.js";
import { api, ensurePlayer, getSession } from "../net/api.js";
import { startGame } from "../net/games.js";
import { NameForm } from "../profile/name-form.js";
import { playedBefore } from "../profile/namesakes.js";
import { openDialog } from "../ui/dialog.js";
import { Button } from "../ui/parts.js";
import "./new-duel.css";

const STRENGTHS = /** @type {const} */ (["easy", "medium", "hard"]);

/** Two crossed swords, for `Icon`. */
export const DUEL_ICON = "M4 4l15 15M20 4L5 19M14.5 19.5l5-5M9.5 19.5l-5-5";

/** @returns {Promise<boolean>} whether to go on. A made-up name tells a friend nothing, so its owner is asked, once. */
async function introduce() {
  const player = await ensurePlayer();
  if (recall("invitedAs", "") === player.id || (await api("GET", `today?date=${today()}`)).named) return true;
  function onSaved() {
    remember("invitedAs", player.id);
    dialog.close("named");
  }
  const button = h("button", { class: "button primary" }, t("duel.name.next"));
  const dialog = openDialog(t("duel.name.title"), h("p", {}, t("duel.name.text")), h(NameForm, { name: player.name, button, onSaved }), playedBefore());
  dialog.querySelector("input")?.focus();
  dialog.querySelector("input")?.select();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue === "named")));
}

/** @param {string} [rival] the id of a member of one's circle, for whom the seat is kept. With none, the link is open to all. */
export async function callOut(rival) {
  if (await introduce()) await startGame({ mode: "duel", rival });
}

/** @type {(kind: string, title: string, buttons: import("../ui/mount.js").View) => import("../ui/mount.js").View} */
const choices = (kind, title, buttons) =>
  h("section", { class: "part", role: "group", "aria-labelledby": kind }, h("h3", { id: kind }, title), h("div", { class: `actions ${kind}` }, buttons));

export async function openNewDuel() {
  // The dialog opens offline too, and waits for the names so that they move no button.
  const rivals = await getSession().then(async ({ player }) => (player ? (await api("GET", "me/rivals")).rivals : [])).catch(() => []);
  const members = rivals.map(({ id, name }) => h(Button, { action: () => callOut(id), kind: "duel-member" }, h("bdi", { class: "name" }, name)));
  const bots = STRENGTHS.map((bot) => h(Button, { action: () => startGame({ mode: "duel", bot, language }) }, t(`race.strength.${bot}`)));
  const dialog = openDialog(
    t("duel.new"),
    h("p", {}, t("duel.about")),
    h(Button, { action: () => callOut(), kind: "primary" }, t("duel.withFriend")),
    members.length > 0 && choices("duel-members", t("duel.withMember"), members),
    choices("duel-bots", t("duel.withBot"), bots),
  );
  addEventListener("pagehide", () => dialog.close(), { once: true });
}

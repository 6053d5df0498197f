// Where friends gather before a race.
import { t } from "../core/i18n.js";
import { MOST_RACERS } from "../core/numbers.js";
import { goTo } from "../core/site.js";
import { roomName } from "../chamber/door.js";
import { api } from "../net/api.js";
import { h } from "../ui/dom.js";
import { offer } from "../ui/offers.js";
import { announce } from "../ui/toast.js";
import { nameForm } from "../profile/name-form.js";
import { linkBox } from "../share/link-box.js";
import { showSheet } from "../ui/sheet.js";
import { botChoice } from "./bot-choice.js";
import { guestList } from "./guests.js";
import { formatLength } from "./time.js";
import "./race.css";

/** @param {Race} race */
export const describeRace = ({ seconds, level }) =>
  [formatLength(seconds), t("level", { level }), roomName(level)].join(" · ");

/** @type {(race: Race, you: string) => string} What the lobby is waiting for. */
function describeWait({ players, host }, you) {
  if (!players.some(({ id }) => id === you)) return t(players.length < MOST_RACERS ? "race.outside" : "race.full");
  if (host === you) return t(players.length > 1 ? "race.youStart" : "race.needRival");
  const name = players.find(({ id }) => id === host)?.name;
  return name ? t("race.waitFor", { name }) : t("race.waitForHost");
}

/**
 * @param {HTMLElement} root
 * @param {Race} first
 * @param {Player} you
 * @param {import("../share/addresses.js").Addresses} addresses
 * @returns {RaceView}
 */
export function showLobby(root, first, you, addresses) {
  const path = `races/${first.id}`;
  const remove = (/** @type {string} */ player) => api("DELETE", `${path}/players/${player}`);

  const start = offer(t("race.start"), () => api("POST", `${path}/start`), "primary");
  const join = offer(t("race.join"), () => api("POST", `${path}/join`), "primary");
  const addBot = botChoice(path);
  const leave = offer(t("race.leave"), () => remove(you.id).then(() => goTo("")));
  const count = h("small", { class: "muted" });
  const wait = h("p", { role: "status" });
  const guests = guestList(you.id, remove);

  const link = linkBox(addresses, { path: `r/${first.id}`, title: t("race.invitation") });
  const parts = [
    h("div", { class: "part lobby-invite" }, h("h2", {}, t("race.invite")), link),
    h(
      "div",
      { class: "part lobby-guests" },
      h("h2", {}, t("race.players"), " ", count),
      guests.element,
      addBot,
      h("div", { class: "actions" }, leave),
    ),
    nameForm(you.name),
  ];
  showSheet(
    root,
    { title: t("mode.race"), kind: "lobby" },
    h("p", { class: "subtitle" }, describeRace(first)),
    // A host's first need is the link, and a guest's is their name.
    ...(first.host === you.id ? parts : parts.reverse()),
    h("div", { class: "sheet-foot lobby-start" }, wait, start, join),
  );

  let known = first.players;
  return {
    update(race) {
      const { players, host } = race;
      const inside = players.some(({ id }) => id === you.id);
      const full = players.length >= MOST_RACERS;
      guests.show(race);
      count.textContent = t("race.count", { count: players.length, most: MOST_RACERS });
      start.hidden = addBot.hidden = host !== you.id;
      start.toggleAttribute("disabled", players.length < 2);
      addBot.toggleAttribute("disabled", full);
      join.hidden = inside || full;
      leave.hidden = !inside;
      const waiting = describeWait(race, you.id);
      if (wait.textContent !== waiting) wait.textContent = waiting;
      const arrivals = players.filter(({ id }) => !known.some((racer) => racer.id === id));
      if (arrivals.length) announce(arrivals.map(({ name }) => t("race.joined", { name })).join(" "));
      known = players;
    },
  };
}

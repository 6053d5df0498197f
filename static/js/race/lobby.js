// A race's lobby: the players, the invitation, and the host's controls.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { language, t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { MOST_RACERS } from "../core/numbers.js";
import { siteUrl } from "../core/site.js";
import { recall, remember } from "../core/storage.js";
import { api } from "../net/api.js";
import { NameForm } from "../profile/name-form.js";
import { hasNamesake, playedBefore } from "../profile/namesakes.js";
import { barredList, confirmRemoval, RosterWatch } from "../profile/removal.js";
import { tag } from "../scores/ranking.js";
import { linkBox } from "../share/link-box.js";
import { useLife, useRedraw } from "../ui/hooks.js";
import { ICONS } from "../ui/icons.js";
import { Button, IconButton, Tile } from "../ui/parts.js";
import { Sheet } from "../ui/sheet.js";
import { announce } from "../ui/toast.js";
import { isYours, lobbyState } from "./state.js";
import { describeRace, runningTally } from "./tally.js";
import "./race.css";

const STRENGTHS = /** @type {const} */ (["easy", "medium", "hard"]);

/** @param {string} id @returns {string} a tile to stand for that player, the same on every screen */
const emblemOf = (id) => String([...id].reduce((sum, letter) => sum + letter.charCodeAt(0), 0) % 10);

/** @param {{path: `races/${string}`, disabled: boolean}} props `path` is the race's, in the API */
function BotChoice({ path, disabled }) {
  const chosen = useRef(recall("botStrength", /** @type {NewBot["strength"]} */ ("medium")));
  const options = STRENGTHS.map((value) => {
    const onChange = () => remember("botStrength", (chosen.current = value));
    return h("label", {}, h("input", { type: "radio", name: "strength", value, checked: value === chosen.current, onChange }), t(`race.strength.${value}`));
  });
  return h(
    "fieldset",
    { class: "bot-choice", "aria-label": t("race.strength"), disabled },
    h("div", { class: "segments" }, options),
    h(Button, { action: () => api("POST", `${path}/bots`, { language, strength: chosen.current }) }, t("race.addBot")),
  );
}

/** @param {{state: RaceState}} props The players, and for the host those who are barred. */
function Guests({ state }) {
  const { players, host } = state.race;
  const path = /** @type {const} */ (`races/${state.race.id}`);
  const [list, redraw] = [useRef(/** @type {HTMLUListElement | null} */ (null)), useRedraw()];
  const [roster] = useState(() => new RosterWatch(() => api("GET", `${path}/players`), redraw));
  const hosting = isYours(state, host);
  roster.follow(hosting ? players : null);

  const known = useRef(players);
  useLife(() => {
    const arrivals = players.filter(({ id }) => !known.current.some((racer) => racer.id === id));
    known.current = players;
    if (arrivals.length) announce(arrivals.map(({ name }) => t("race.joined", { name })).join(" "));
  }, [players]);

  /** @param {Racer} racer */
  async function remove({ id, name, strength }) {
    // One of the server's own bots is as easily added again.
    const choice = strength ? { bar: false } : await confirmRemoval(t("race.removal", { name }));
    if (!choice) return;
    // The button goes with its row.
    list.current?.focus({ preventScroll: true });
    await api("DELETE", `${path}/players/${id}?bar=${choice.bar}`);
  }

  /** @param {Racer} racer */
  function row(racer) {
    const { id, name, bot, present, strength } = racer;
    const own = isYours(state, id);
    const played = !own && !strength && roster.lastPlayed(id);
    const details = h(
      "span",
      { class: "details" },
      own && tag("you"),
      id === host && tag("host"),
      bot && tag("bot"),
      strength && h("small", { class: "tag is-bot" }, t(`race.strength.${strength}`).toLowerCase()),
      !present && !bot && !own && tag("away"),
      played && h("small", {}, played),
    );
    return h(
      "li",
      { key: id, class: own ? "row is-you" : "row" },
      h(Tile, { kind: emblemOf(id), size: 34 }),
      h("span", { class: "who" }, h("bdi", { class: "name" }, name), details),
      hosting && !own && h(IconButton, { path: ICONS.close, label: t("race.remove", { name }), action: () => remove(racer) }),
    );
  }

  const lift = (/** @type {string} */ id) => api("DELETE", `${path}/bars/${id}`).then(() => roster.reload());
  return [
    h("ul", { class: "rows guests", tabindex: -1, "aria-label": t("race.players"), ref: list }, players.map(row)),
    roster.barred.length > 0 && h("div", { class: "part" }, barredList(roster.barred, lift)),
  ];
}

/** @param {{state: RaceState, you: Player, addresses: import("../share/addresses.js").Addresses, name: NameHandle}} props */
export function Lobby({ state, you, addresses, name }) {
  const { race } = state;
  const path = /** @type {const} */ (`races/${race.id}`);
  const { inside, hosting, full, canJoin, wait } = lobbyState(state);
  const [cameAsHost] = useState(hosting);

  async function changeSettings() {
    const { openSettings } = await lazy(import("./new-race.js"));
    const dialog = openSettings({ title: t("race.settings"), button: t("name.save") }, race, async (settings) => {
      await api("PATCH", path, settings);
      dialog.close();
    });
  }

  async function start() {
    await name.current?.flush();
    await api("POST", `${path}/start`);
  }

  async function leave() {
    await Promise.all([name.current?.flush(), api("DELETE", `${path}/players/${String(state.you)}`)]);
    // Opening a lobby takes a seat in it, so Back must not lead here.
    location.replace(siteUrl(""));
  }

  const own = race.players.find(({ id }) => id === state.you);
  const namesake = own && hasNamesake(own, race.players) && h("p", { class: "muted" }, t("namesake.text", { name: own.name }));
  const naming = h(
    "div",
    { class: "lobby-name" },
    h(NameForm, { name: you.name, handle: name }),
    // The link has seated them already, and signing in leaves one seat for the two.
    !hosting && race.round === 1 && [namesake, playedBefore()],
  );
  const invitation = h("div", { class: "part lobby-invite" }, h("h2", {}, t("race.invite")), linkBox(addresses, { path: `r/${race.id}`, title: t("race.invitation") }));
  const company = h(
    "div",
    { class: "part lobby-guests" },
    runningTally(state),
    h("h2", {}, t("race.players"), " ", h("small", { class: "muted" }, t("race.count", { count: race.players.length, most: MOST_RACERS }))),
    h(Guests, { state }),
    hosting && h(BotChoice, { path, disabled: full }),
    inside && h("div", { class: "actions" }, h(Button, { action: leave }, t("race.leave"))),
  );
  return h(
    Sheet,
    { title: t("mode.race"), kind: "lobby" },
    h("p", { class: "subtitle" }, h("span", { "aria-live": "polite" }, describeRace(race)), hosting && h(Button, { action: changeSettings }, t("race.change"))),
    // A host's first need is the link, and a guest's is their name. Between rounds everyone looks at the tally.
    race.round > 1 ? [company, invitation, naming] : cameAsHost ? [invitation, company, naming] : [naming, company, invitation],
    h(
      "div",
      { class: "sheet-foot lobby-start" },
      h("p", { role: "status" }, t(wait.key, wait)),
      hosting && h(Button, { action: start, kind: "primary", disabled: race.players.length < 2 }, t("race.start")),
      canJoin && h(Button, { action: () => api("POST", `${path}/join`), kind: "primary" }, t("race.join")),
    ),
  );
}

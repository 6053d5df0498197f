// The standings of a finished round, and the way to the next one.
import { h } from "preact";
import { useRef } from "preact/hooks";
import { showAddress } from "../core/address.js";
import { language, t } from "../core/i18n.js";
import { isolate } from "../core/phrases.js";
import { goTo } from "../core/site.js";
import { api } from "../net/api.js";
import { Introduction } from "../profile/introduction.js";
import { ranking } from "../scores/ranking.js";
import { share } from "../share/share.js";
import { TodayChip } from "../today/chip.js";
import { useLife } from "../ui/hooks.js";
import { ICONS } from "../ui/icons.js";
import { Button, IconButton, LinkButton, Tile } from "../ui/parts.js";
import { Sheet } from "../ui/sheet.js";
import { byScore, placeOf, verdictOn } from "./state.js";
import { roundPath } from "./rounds.js";
import { openNewRace } from "./new-race.js";
import { describeRace, runningTally } from "./tally.js";
import "./race.css";

/** @type {(race: Race, yours: string[]) => string} */
function verdict(race, yours) {
  const { key, names } = verdictOn(race, yours);
  const shown = names.map((name) => name ?? t("race.formerPlayer"));
  return t(key, { name: shown[0], names: new Intl.ListFormat(language).format(shown.map(isolate)) });
}

/**
 * @param {{state: RaceState, goesAlong: boolean, name: NameHandle}} props
 *   `goesAlong` is whether a rematch takes this page with it. Whoever comes after one was called stays.
 */
export function Result({ state, goesAlong, name }) {
  const { race, yours } = state;
  const mayGo = useRef(goesAlong);

  /** @param {string} id of the next round */
  async function goAlong(id) {
    if (!mayGo.current) return;
    mayGo.current = false;
    await name.current?.flush();
    // Back then shows this result, rather than leading on again.
    showAddress(roundPath(race.id));
    goTo(`r/${id}`);
  }
  useLife(() => race.rematch && goAlong(race.rematch), [race.rematch]);

  const rematch = async () => goAlong((await api("POST", `races/${race.id}/rematch`)).id);
  const send = () => share({ path: roundPath(race.id), title: t("race.result"), text: verdict(race, []) });
  const own = race.players.find(({ id }) => id === state.you);
  const next = race.rematch
    ? h(LinkButton, { to: `r/${race.current}`, kind: "primary" }, t("race.toCurrent"))
    : yours.length > 0 && h(Button, { action: rematch, kind: "primary" }, t("race.rematch"));
  return h(
    Sheet,
    { title: t("race.result"), kind: "race-result", tool: h(IconButton, { path: ICONS.share, label: t("share"), action: send }) },
    h("div", { class: "race-verdict" }, h(Tile, { kind: "3", size: 72 }), h("h2", {}, verdict(race, yours)), h("p", { class: "subtitle" }, describeRace(race))),
    ranking(t("race.standings"), byScore(race).map((racer) => ({ ...racer, place: placeOf(racer), you: yours.includes(racer.id) }))),
    own && h(Introduction, { player: own, occasion: race.id, handle: name }),
    runningTally(state),
    h(TodayChip, null),
    h("div", { class: "actions sheet-foot" }, next, h(Button, { action: openNewRace, kind: next ? "" : "primary" }, t("race.new"))),
  );
}

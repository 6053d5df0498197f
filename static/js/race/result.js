// The standings of a finished race, and the way to the next one.
import { language, t } from "../core/i18n.js";
import { goTo } from "../core/site.js";
import { api } from "../net/api.js";
import { fill, h, iconButton, ICONS } from "../ui/dom.js";
import { linkOffer, offer } from "../ui/offers.js";
import { tileImage } from "../ui/tile-image.js";
import { attempt } from "../ui/toast.js";
import { openNewRace } from "./new-race.js";
import { ranking } from "../scores/ranking.js";
import { share } from "../share/share.js";
import { showSheet } from "../ui/sheet.js";
import { describeRace } from "./lobby.js";
import { byScore } from "./roster.js";

/** @type {(race: Race, you: string | null) => string} */
function verdict({ players }, you) {
  const winners = players.filter(({ place }) => place === 1);
  if (!winners.length) return t("race.nobody");
  const names = new Intl.ListFormat(language).format(winners.slice(0, 3).map(({ name }) => name));
  if (winners.length > 1) return winners.length > 3 ? t("race.manyTie") : t("race.tie", { names });
  return winners[0].id === you ? t("race.youWin") : t("race.wins", { name: names });
}

/**
 * @param {HTMLElement} root
 * @param {Race} first
 * @param {string | null} you
 * @returns {RaceView}
 */
export function showResult(root, first, you) {
  const raced = first.players.some(({ id }) => id === you);
  const [headline, standings] = [h("h2"), h("div")];
  let race = first;
  let shown = "";
  let rematchCalled = first.rematch !== null;

  async function rematch() {
    const { id } = await api("POST", `races/${race.id}/rematch`);
    update({ ...race, rematch: id });
  }
  const onward = first.rematch
    ? linkOffer(t("race.toRematch"), `r/${first.rematch}`, "primary")
    : raced && offer(t("race.rematch"), rematch, "primary");
  const send = attempt(() => share({ path: `r/${race.id}`, title: t("race.result"), text: verdict(race, null) }));

  showSheet(
    root,
    { title: t("race.result"), kind: "race-result", tool: iconButton(ICONS.share, t("share"), send) },
    h("div", { class: "race-verdict" }, tileImage("3", 72), headline, h("p", { class: "subtitle" }, describeRace(race))),
    standings,
    h("div", { class: "actions sheet-foot" }, onward, offer(t("race.new"), openNewRace, onward ? "" : "primary")),
  );

  /** @param {Race} latest */
  function update(latest) {
    // Whoever is here when a rematch is called goes along; whoever comes later sees the standings.
    if (latest.rematch && !rematchCalled) goTo(`r/${latest.rematch}`);
    rematchCalled ||= latest.rematch !== null;
    race = latest;
    const entries = byScore(race).map((racer) => ({ ...racer, you: racer.id === you }));
    // Rows hold links, so they stay put when only someone's presence has changed.
    const summary = JSON.stringify(entries, ["name", "score", "game"]);
    if (summary === shown) return;
    shown = summary;
    headline.textContent = verdict(race, you);
    fill(standings, ranking(t("race.standings"), entries));
  }

  return { update };
}

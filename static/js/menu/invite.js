// The share button: ask friends to watch, to beat this score, or to race.
import { h } from "preact";
import { t } from "../core/i18n.js";
import { api } from "../net/api.js";
import { openNewRace, shareChallenge, shareGame } from "../cards/offers.js";
import { fetchStandings, liveStandings } from "../scores/standings.js";
import { ask, openDialog } from "../ui/dialog.js";
import { Button, Tile } from "../ui/parts.js";
import "./menu.css";

/** @typedef {import("../ui/mount.js").View} View */

/** @type {(tile: string, text: string, button: View) => View} */
const way = (tile, text, button) => h("div", { class: "way" }, h(Tile, { kind: tile, size: 52 }), h("p", {}, text), button);

/** @param {import("../play/live-game.js").LiveGame} game */
export async function openInvite({ id }) {
  /** @type {[Game, Standing[]]} */
  const [details, standings] = await Promise.all([api("GET", `games/${id}`), fetchStandings(id)]);
  const { challenge_block: block, ended, date, ranked, offers } = details;
  // A daily's result is shared instead, so ending it early would gain nothing.
  const blocksItself = block && !ended && ranked && !offers.result;

  /** @type {(label: string, choose: () => unknown, kind?: string) => View} */
  function choice(label, choose, kind) {
    function action() {
      dialog.close();
      return choose();
    }
    return h(Button, { action, kind }, label);
  }

  async function endAndChallenge() {
    if (await ask("endAndChallenge", true)) await shareChallenge(await api("POST", `games/${id}/end`, { as: "resign" }));
  }
  const watch = choice(t("sharing.watch"), () => shareGame(id, t("sharing.watchText")), "primary");

  const dialog = openDialog(
    t("sharing.title"),
    !ended && way("1", t(date ? "sharing.watchDailyAbout" : "sharing.watchAbout"), watch),
    blocksItself && way("6", t(details.seconds ? "sharing.endTimedAbout" : "sharing.endAbout"), choice(t("sharing.end"), endAndChallenge)),
    !block && way("6", t("sharing.challengeAbout"), choice(t("offer.challenge"), () => shareChallenge(details))),
    way("7", t("sharing.raceAbout"), choice(t("offer.race"), openNewRace)),
    liveStandings(id, standings),
  );
}

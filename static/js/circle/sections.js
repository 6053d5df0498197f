// The plainer sections of a circle's page: its link, open races, the day's results, call-outs, winners and best games.
import { h } from "preact";
import { useState } from "preact/hooks";
import { chamberName, chamberOfDay } from "../art/chambers.js";
import { addDays, dayNames, today } from "../core/days.js";
import { formatLength, formatNumber, language, t } from "../core/i18n.js";
import { isolate } from "../core/phrases.js";
import { callOut, DUEL_ICON } from "../duel/new-duel.js";
import { ranking } from "../scores/ranking.js";
import { linkBox } from "../share/link-box.js";
import { Button, Icon, LinkButton } from "../ui/parts.js";
import { settlingWords } from "./dig.js";

/** @typedef {import("../ui/mount.js").View} View */

const CROWN = "M5 18L3.5 7.5 9 12l3-6.5 3 6.5 5.5-4.5L19 18z";
const HOURGLASS = "M7 4h10M7 20h10M8 4q0 5 4 8t4 8M16 4q0 5-4 8t-4 8";
const NAMES_IN_A_TIE = 3;
const RIVALS_AT_FIRST = 8;

/** @type {(kind: string, title: string, ...content: View[]) => View} */
const section = (kind, title, ...content) => h("section", { class: `part ${kind}` }, h("h2", {}, title), ...content);

/** @type {(addresses: import("../share/addresses.js").Addresses, circle: CircleName) => View} */
export const invitation = (addresses, { id, name }) =>
  h("section", { class: "part" }, h("p", {}, t("circle.pin")), linkBox(addresses, { path: `c/${id}`, title: name, text: t("circle.inviteText", { name }) }));

/** @type {(week: WeekWon, all: WeekWon[]) => string | false} Only a week with two tables names them. */
const seriesName = ({ monday, series }, all) => all.filter((other) => other.monday === monday).length > 1 && t(`scores.series.${series}`);

/** @param {WeekWon[]} winners one for each of last week's tables */
export const crowns = (winners) =>
  winners.map((week) => {
    const { monday, names, total, series, settled, you } = week;
    const who = names.length > NAMES_IN_A_TIE ? "many" : names.length > 1 ? "tie" : you ? "you" : "one";
    const notes = [
      series === "short" ? t("circle.points", { count: total }) : formatNumber(total),
      seriesName(week, winners),
      !settled && t("circle.settlesAt", { time: settlingWords(addDays(monday, 7)) }),
    ];
    return h(
      "div",
      { class: "crown" },
      h(Icon, { path: settled ? CROWN : HOURGLASS }),
      h("h2", {}, t(`circle.${settled ? "won" : "leads"}.${who}`, { name: new Intl.ListFormat(language).format(names.map(isolate)) })),
      h("p", { class: "muted" }, notes.filter(Boolean).join(" · ")),
    );
  });

/** @param {OpenRace} race */
const raceRow = ({ id, phase, host, players, seconds, level }) =>
  h(
    "li",
    { key: id, class: "row" },
    h(
      "span",
      { class: "who" },
      h("bdi", { class: "name" }, host),
      h("small", { class: "muted" }, [t("circle.racers", { count: players }), formatLength(seconds), t("level", { level })].join(" · ")),
    ),
    h(LinkButton, { to: `r/${id}` }, t(phase === "lobby" ? "circle.joinRace" : "circle.watchRace")),
  );

/** @param {OpenRace[]} races */
export const openRaces = (races) => races.length > 0 && section("races", t("circle.races"), h("ul", { class: "rows" }, races.map(raceRow)));

/** @param {CirclePage} page Someone who is not yet in the circle is also told what the game is. */
export const dayResults = ({ day: { results, waiting }, week, you }) =>
  section(
    "today",
    t("today.title"),
    week.dig && h("p", { class: "subtitle" }, chamberName(chamberOfDay(today()))),
    !you && h("p", {}, t("circle.game")),
    results.length > 0 && ranking(t("today.title"), results, week.series),
    waiting.length > 0 &&
      h("div", { class: "waiting" }, h("h3", {}, t("circle.waiting")), h("ul", {}, waiting.map(({ id, name }) => h("li", { key: id }, h("bdi", {}, name))))),
  );

/** @param {{others: Player[]}} props */
export function CallOuts({ others }) {
  const [shown, setShown] = useState(RIVALS_AT_FIRST);
  const button = (/** @type {Player} */ { id, name }) =>
    h(Button, { key: id, action: () => callOut(id), "aria-label": t("circle.callOut", { name }) }, h(Icon, { path: DUEL_ICON }), h("bdi", {}, name));
  const more = others.length > shown && h(Button, { action: () => setShown(Infinity) }, t("dig.others", { count: others.length - shown }));
  return others.length ? section("call-outs", t("circle.callOuts"), h("div", { class: "actions" }, others.slice(0, shown).map(button), more)) : null;
}

/** @type {(winners: WeekWon[], showWeek: (monday: string) => void) => View} */
export function earlierWinners(winners, showWeek) {
  /** @param {WeekWon} week */
  function row(week) {
    const { monday, names, total, series, settled } = week;
    const notes = [dayNames(language).week(monday, "short"), seriesName(week, winners), !settled && t("circle.stillOpen")];
    return h(
      "li",
      { key: monday + series },
      h(
        "button",
        { type: "button", class: "row", onClick: () => showWeek(monday) },
        h(Icon, { path: settled ? CROWN : HOURGLASS }),
        h("span", { class: "who" }, names.map((name) => h("bdi", { class: "name" }, name)), h("small", { class: "muted" }, notes.filter(Boolean).join(" · "))),
        h("b", { class: "tally" }, formatNumber(total)),
      ),
    );
  }
  return winners.length > 0 && section("winners", t("circle.winners"), h("ul", { class: "rows" }, winners.map(row)));
}

/** @param {BestGame[]} best */
export const bestGames = (best) => best.length > 0 && section("best", t("circle.best"), ranking(t("circle.best"), best));

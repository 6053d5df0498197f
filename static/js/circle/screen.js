// A circle's page, refreshed as its members play.
import { h } from "preact";
import { showAddress } from "../core/address.js";
import { isDay, today } from "../core/days.js";
import { t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { goTo, siteUrl } from "../core/site.js";
import { api, ApiError, ensurePlayer } from "../net/api.js";
import { keepFresh } from "../net/fresh.js";
import { NameForm } from "../profile/name-form.js";
import { confirmNamesake, hasNamesake, playedBefore } from "../profile/namesakes.js";
import { circlePuzzles } from "../puzzle/circle-line.js";
import { findAddresses } from "../share/addresses.js";
import { ICONS } from "../ui/icons.js";
import { showNotice } from "../ui/notice.js";
import { Button, IconButton, LinkButton } from "../ui/parts.js";
import { showSheet } from "../ui/sheet.js";
import { announce, toast } from "../ui/toast.js";
import { listenForWaiting } from "../waiting/list.js";
import { digSection, sealsSection } from "./dig.js";
import { showOpening } from "./opening.js";
import { bestGames, CallOuts, crowns, dayResults, earlierWinners, invitation, openRaces } from "./sections.js";
import { lastWeeksWinners, playedTables } from "./standing.js";
import { Weeks } from "./weeks.js";
import "./circle.css";

const REFRESH_MS = 10_000;
/** A routine refresh takes results that the server found for another reader this long ago. */
const SHARED_SECONDS = 5;
const REFUSALS = ["barred", "circle_full", "too_many_circles"];

const openNewRace = async () => (await lazy(import("../race/new-race.js"))).openNewRace();

/** @param {unknown} error */
const isGone = (error) => error instanceof ApiError && error.status === 404;

/** @type {(root: HTMLElement, error: unknown) => void} Explains a dead link. A replaced one offers to sign in, since it still works for members. */
function showDeadLink(root, error) {
  if (!isGone(error)) throw error;
  const replaced = /** @type {ApiError} */ (error).code === "link_replaced";
  const topic = replaced ? "circle.oldLink" : "circle.missing";
  const actions = [h(LinkButton, { to: "", kind: "primary" }, t("missing.play")), replaced && playedBefore("button")];
  showNotice(root, { title: t(`${topic}.title`), text: t(`${topic}.text`), tile: "5", actions });
}

/** @type {(id: string, routine?: boolean) => Promise<CirclePage>} */
const fetchCircle = (id, routine) => api("GET", `circles/${id}?date=${today()}&max_age=${routine ? SHARED_SECONDS : 0}`);

/** The visitor's progress in today's tomb, or null if the request fails. */
const fetchOwnDay = () => api("GET", `today?date=${today()}`).catch(() => null);

/** @returns {{query: string, to: string} | null} where a chat's post leads members, through this page */
function passage() {
  const query = new URLSearchParams(location.search);
  const [date, race] = [query.get("daily") ?? "", query.get("race") ?? ""];
  if (isDay(date)) return { query: `?daily=${date}`, to: `daily?date=${date}` };
  return /^\w+$/.test(race) ? { query: `?race=${race}`, to: `r/${race}` } : null;
}

/** @type {(circle: CirclePage, own: Today | null, join: (thenPlay: boolean) => unknown) => import("../ui/mount.js").View} */
function foot({ you, barred, day }, own, join) {
  if (barred) return h("p", { role: "status" }, t("circle.refused.barred"));
  if (!you) {
    // A post's link may lead to a race, or to a day that has passed.
    const thenPlay = own?.progress !== "finished" && [undefined, `?daily=${today()}`].includes(passage()?.query);
    return [playedBefore(), h(Button, { action: () => join(thenPlay), kind: "primary" }, t(`circle.step.${thenPlay ? "joinAndPlay" : "join"}`))];
  }
  const result = day.results.find((each) => each.you);
  const step = !result ? "play" : result.over ? "result" : "continue";
  return [h(LinkButton, { to: "daily", kind: result?.over ? "" : "primary" }, t(`circle.step.${step}`)), h(Button, { action: openNewRace }, t("circle.race"))];
}

/** @type {(root: HTMLElement, id: string) => Promise<unknown>} */
export async function showCircle(root, id) {
  const opened = await Promise.all([fetchCircle(id), findAddresses(), fetchOwnDay()]).catch((error) => showDeadLink(root, error));
  if (!opened) return;
  const [addresses, onward, events] = [opened[1], passage(), new EventTarget()];
  let [circle, , ownDay] = opened;
  let requests = 0;
  /** The Monday that the reader has turned to, and that of the last opening shown. */
  let [chosen, celebrated] = ["", ""];

  function draw() {
    const { name, you, members, week, winners } = circle;
    const news = lastWeeksWinners(circle, today());
    // Until someone has scored in a new week, the last one stays up.
    const monday = chosen || (!playedTables(week).length && news[0]?.monday) || week.days[0];
    const own = members.find((member) => member.id === you);
    showSheet(
      root,
      { title: name, kind: "circle is-long", tool: you && h(IconButton, { path: ICONS.people, label: t("circle.manage"), action: manage }) },
      openRaces(circle.races),
      digSection(week, you),
      // A table of made-up names tells a family nothing.
      own && ownDay?.named === false &&
        h("section", { class: "part naming" }, h(NameForm, { name: own.name, label: t("circle.askName"), savesOnLeaving: true, onSaved }), playedBefore()),
      own && members.length === 1 && invitation(addresses, circle),
      crowns(news),
      (chosen || winners.length > 0 || playedTables(week).length > 0) && h(Weeks, { circle, monday, turnTo }),
      dayResults(circle),
      circlePuzzles(circle.puzzles),
      own && h(CallOuts, { others: members.filter((member) => member !== own) }),
      sealsSection(circle.seals, goToWeek),
      earlierWinners(winners.filter((won) => !news.includes(won)), goToWeek),
      bestGames(circle.best),
      circle.announces && h("p", { class: "muted announces" }, t("circle.announces")),
      h("div", { class: "sheet-foot actions" }, foot(circle, ownDay, join)),
    );
  }

  function show() {
    const { you, opening } = circle;
    if (you && onward) return location.replace(siteUrl(onward.to));
    // The address is what gets copied, so it follows a link that has been replaced.
    showAddress(`c/${circle.id}${onward?.query ?? ""}`);
    draw();
    events.dispatchEvent(new Event("change"));
    if (!opening || opening.monday === celebrated || document.hidden || document.querySelector("dialog[open]")) return;
    celebrated = opening.monday;
    showOpening(opening, you);
    // If this is lost, it is shown again on the next visit.
    api("POST", `circles/${circle.id}/seen`, { date: opening.monday }).catch(() => {});
  }

  async function refresh(routine = false) {
    const request = ++requests;
    try {
      const found = await Promise.all([fetchCircle(circle.id, routine), circle.you ? ownDay : fetchOwnDay()]);
      if (request !== requests) return;
      [circle, ownDay] = found;
      show();
    } catch (error) {
      if (request !== requests) return;
      showDeadLink(root, error);
      stop();
      circle = { ...circle, you: null };
      events.dispatchEvent(new Event("change"));
    }
  }

  /** @param {boolean} thenPlay */
  async function join(thenPlay) {
    const player = await ensurePlayer();
    if (ownDay?.named && hasNamesake(player, circle.members) && !(await confirmNamesake(player.name))) return;
    try {
      await api("POST", `circles/${circle.id}/join`);
      if (thenPlay && !onward) return goTo("daily");
      announce(t("circle.joined"));
      listenForWaiting();
    } catch (error) {
      if (error instanceof ApiError && REFUSALS.includes(error.code)) toast(t(`circle.refused.${error.code}`));
      else if (!isGone(error)) throw error;
    }
    await refresh();
  }

  async function manage() {
    const { openMembers } = await lazy(import("./members.js"));
    openMembers({ circle: () => circle, events, addresses, refresh, onLeft: () => (circle.members.length === 1 ? goTo("") : refresh()) });
  }

  /** @param {string} name */
  function onSaved(name) {
    refreshQuietly();
    return t("circle.named", { name });
  }

  /** @param {string} monday */
  function turnTo(monday) {
    chosen = monday;
    draw();
  }

  /** @param {string} monday */
  function goToWeek(monday) {
    turnTo(monday);
    const table = /** @type {HTMLElement} */ (root.querySelector(".circle-week"));
    table.focus({ preventScroll: true });
    table.scrollIntoView();
  }

  // After a failure, keep the page as it is.
  const refreshQuietly = (routine = false) => void refresh(routine).catch(() => {});
  const stop = keepFresh(refreshQuietly, REFRESH_MS);
  return show();
}

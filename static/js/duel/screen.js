// A duel on the screen, from its invitation to its last card, for a player or a spectator.
import { h } from "preact";
import { tellEnding } from "../core/ending.js";
import { language, t } from "../core/i18n.js";
import { lazy } from "../core/lazy.js";
import { api, ApiError, CookiesBlocked } from "../net/api.js";
import { Coach } from "../play/coach.js";
import { mountGame } from "../play/screen.js";
import { share } from "../share/share.js";
import { playSound } from "../sound/sound.js";
import { h as element } from "../ui/dom.js";
import { mount } from "../ui/mount.js";
import { Button } from "../ui/parts.js";
import { plainly } from "../ui/sentences.js";
import { announce, toast } from "../ui/toast.js";
import { invitationCard, watchingCard } from "./cards.js";
import { otherSeat } from "./facts.js";
import { fetchRecap, noteSeen, RecapHud } from "./recap.js";
import { claimWarning } from "./claim.js";
import { describeDuelMove, describeOutcome, describeScores, describeStanding, titleOf } from "./words.js";
import "./screen.css";

const RETRY_MS = 3000;
const RECHECK_MS = 3_600_000;

/** @typedef {import("./facts.js").Duel} Duel */

class DuelCoach extends Coach {
  /** @override */
  rules() {
    return ["duel.tip.turn", "duel.tip.leave"];
  }
}

/**
 * @param {HTMLElement} root
 * @param {{details: Duel, viewer: string | null, onMenu: (game: import("../play/live-game.js").LiveGame, options: {canEnd: boolean}) => unknown}} first
 *   `viewer` is this browser's player's id
 */
export async function mountDuel(root, { details, viewer, onMenu }) {
  const { id } = details;
  const firstRecap = await fetchRecap(details);
  const hud = new RecapHud(details, true);
  const screen = mountGame(root, {
    id,
    hud,
    adviser: DuelCoach,
    locked: true,
    onMenu: (shown) => onMenu(shown, { canEnd: playing() }),
    onShare: send,
    describeMove: (diff, before) => describeDuelMove(details, diff, before),
    isWin: ({ seats = [] }) => details.seat !== null && seats[details.seat].score > seats[otherSeat(details.seat)].score,
  });
  const { game } = screen;
  /** Under the board, in place of the advice and the pocket while it is not this player's turn. */
  const [note, prompt] = [element("p", { class: "message duel-note" }), element("div", { class: "duel-prompt" })];
  const foot = element("div", { class: "duel-foot" });
  hud.message.after(note);
  hud.pocket.element.replaceWith(foot);
  foot.append(hud.pocket.element, prompt);

  /** @type {typeof import("../push/offer.js").PushOffer | undefined} Fetched once the rival is away. */
  let PushOffer;
  let rivalPresent = true;
  let locked = true;
  /** Whether the board may be ahead of what the player has seen, until the server has been asked. */
  let behind = false;
  /** @type {typeof import("./end-card.js").EndCard | undefined} */
  let EndCard;
  let [requests, deadlineTimer] = [0, 0];

  const state = () => game.state ?? details.state;
  const playing = () => details.duel.phase === "playing" && !state().over;
  const ownTurn = () => playing() && state().turn?.seat === details.seat;

  function send() {
    const { seat, duel } = details;
    const nudges = playing() && !ownTurn();
    const invitation = duel.is_rematch ? "duel.share.rematch" : "duel.share.invite";
    const key = seat === null ? "duel.share.look" : duel.phase === "invited" ? invitation : nudges ? "duel.share.turn" : "duel.share.look";
    const forRival = seat !== null && (nudges || (duel.phase === "invited" && duel.invited));
    return share({ path: forRival ? `g/${id}?member=1` : `g/${id}`, title: t("title"), text: details.ending ? plainly(tellEnding(details, null).remark) : t(key) });
  }

  async function accept() {
    if (!navigator.cookieEnabled) throw new CookiesBlocked();
    try {
      await api("POST", "visits", { language, join: id });
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      toast(t("duel.tooLate"));
      return refresh();
    }
    const joined = await api("GET", `games/${id}`);
    if (joined.seat === null) throw new CookiesBlocked();
    // A newcomer's socket was opened before they were anybody.
    game.enter(joined);
    await learn(/** @type {Duel} */ (joined));
  }

  /** @param {Promise<unknown>} request to end the duel, which the rival may have overtaken by a moment */
  async function ending(request) {
    await request.catch((error) => {
      if (!(error instanceof ApiError && error.status === 409)) throw error;
      if (error.code !== "game_over") toast(t(error.code === "too_early" ? "duel.justMoved" : "duel.begun"));
    });
    await refresh();
  }

  const end = (/** @type {"withdraw" | "decline"} */ as) => ending(api("POST", `games/${id}/end`, { as }));
  const claim = (/** @type {boolean} */ win) => ending(api("POST", `games/${id}/claim`, { win }));

  /** @param {() => void} redraw If it removes what had the focus, that goes to the card or the board. */
  function keepingFocus(redraw) {
    const [before, onBoard] = [hud.panels.firstChild, hud.view.element.contains(document.activeElement)];
    const focused = hud.element.contains(document.activeElement) ? document.activeElement : null;
    redraw();
    const card = /** @type {HTMLElement | null} */ (hud.panels.firstElementChild);
    const lost = focused && !focused.isConnected;
    // The card, not its first button: one key press too many must not ask for a rematch.
    if (card && (lost || (onBoard && card !== before))) card.focus({ preventScroll: true });
    else if (lost) screen.focusBoard();
  }

  function promptKind() {
    // What is known of the deadline holds only until the turn passes.
    const claimable = state().turn?.seat === details.state.turn?.seat && details.duel.claim;
    if (hud.recapping) return "recap";
    if (!playing() || details.seat === null) return "";
    if (ownTurn()) return claimable && game.seq === details.seq ? "late" : "";
    return claimable === "now" ? "overdue" : rivalPresent || details.duel.strength ? "waiting" : "away";
  }

  function showPrompt() {
    const kind = promptKind();
    const words = kind && (kind === "late" ? claimWarning(details.duel) : t(`duel.note.${kind}`));
    if ((kind === "away" || kind === "overdue") && hud.element.dataset.prompt !== kind) announce(words);
    hud.element.dataset.prompt = kind;
    mount(note, words || null);
    if (kind === "away" && !PushOffer) lazy(import("../push/offer.js")).then((part) => (({ PushOffer } = part), showPrompt()));
    mount(prompt, [
      kind === "recap" && h(Button, { action: () => hud.skip() }, t("duel.skip")),
      kind === "away" && h(Button, { action: send, kind: "primary" }, t("duel.nudge")),
      kind === "away" && PushOffer && h(PushOffer, { about: "turn", moment: `${id} ${game.seq}` }),
      kind === "overdue" && [
        h(Button, { action: () => claim(true), kind: "primary" }, t("duel.claim")),
        h(Button, { action: () => claim(false) }, t("duel.callOff")),
      ],
    ]);
  }

  /** Nothing tells the page that a turn has become overdue, so it asks then. */
  function watchDeadline() {
    clearTimeout(deadlineTimer);
    const seconds = (details.duel.deadline ?? 0) - details.now;
    if (seconds > 0) deadlineTimer = window.setTimeout(refresh, Math.min(seconds * 1000, RECHECK_MS));
  }

  function showCard() {
    const { phase } = details.duel;
    // The last move is seen to its end first.
    if (hud.recapping || behind || (phase === "over" && !(state().over && EndCard))) return;
    if (phase === "over" && EndCard) mount(hud.panels, h(EndCard, { details, viewer }));
    else mount(hud.panels, phase === "invited" ? invitationCard(details, viewer, { accept, end, send }) : details.seat === null && watchingCard());
  }

  /** Its code is fetched only once the duel is over. */
  async function loadEndCard() {
    if (details.duel.phase === "over") EndCard ??= (await lazy(import("./end-card.js"))).EndCard;
  }

  function draw() {
    if (locked !== (locked = !ownTurn() || hud.recapping || behind)) screen.setLocked(locked);
    if (!document.hidden && !behind && !hud.recapping && details.seat !== null) noteSeen(id, game.seq);
    hud.element.classList.toggle("is-over", state().over && !hud.recapping);
    document.title = titleOf(details, state());
    keepingFocus(() => {
      showPrompt();
      showCard();
    });
  }

  /** @param {import("./recap.js").Recap} recap */
  async function playRecap(recap) {
    /** @type {string[]} */
    const told = [];
    const played = hud.recap(recap, state(), (diff, before) => told.push(...describeDuelMove(details, diff, before)));
    draw();
    await played;
    draw();
    announce(told.join(" "));
    if (ownTurn()) playSound("yourTurn");
  }

  /** @param {Duel} fresh */
  async function learn(fresh) {
    const before = details.duel.phase;
    details = fresh;
    hud.describe(details);
    watchDeadline();
    await loadEndCard();
    const recap = behind && !document.hidden && !hud.recapping ? await fetchRecap(details) : null;
    if (details !== fresh) return;
    behind &&= document.hidden;
    if (recap && game.seq === details.seq && !game.busy) return playRecap(recap);
    draw();
    if (before === details.duel.phase) return;
    if (details.duel.phase === "over") return announce(`${describeOutcome(details)} ${describeScores(details, details.state)}.`);
    announce(`${t("duel.begun")} ${describeStanding(details, state())}`);
    playSound(ownTurn() ? "yourTurn" : "award");
  }

  /** @param {unknown} error */
  function retry(error) {
    console.warn(error);
    setTimeout(refresh, RETRY_MS);
  }

  /** Asks for what the socket does not tell. Of several answers, only the last one asked for counts. */
  async function refresh() {
    const request = ++requests;
    try {
      const fresh = await api("GET", `games/${id}`);
      if (request === requests) await learn(/** @type {Duel} */ (fresh));
    } catch (error) {
      if (request === requests && hud.element.isConnected) retry(error);
    }
  }

  game.on("state", (now, diff) => {
    if (document.hidden || (!diff && game.seq > details.seq)) behind = true;
    draw();
    if (diff && (now.over || diff.events.some(({ type }) => type === "turn"))) refresh();
  });
  game.on("event", (event) => event.type === "turn" && playSound(event.seat === details.seat ? "yourTurn" : "theirTurn"));
  game.on("message", (message) => {
    if (message.type === "snapshot") refresh();
    if (message.type !== "presence" || details.seat === null) return;
    rivalPresent = message.seats?.[otherSeat(details.seat)] ?? true;
    draw();
  });
  document.addEventListener("visibilitychange", () => !document.hidden && behind && refresh());
  hud.view.element.addEventListener("click", () => hud.skip());
  addEventListener("keydown", ({ key }) => key === "Escape" && hud.skip());

  await loadEndCard();
  if (playing() && !firstRecap) announce(describeStanding(details, state()));
  game.describe({ ...details, relaxed: true });
  // Until the recap has begun, the present state must count as unseen.
  behind = firstRecap !== null;
  game.preview(details, details.seat !== null);
  behind = false;
  if (firstRecap) playRecap(firstRecap);
  return screen;
}

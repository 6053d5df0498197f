// A live game on the screen, for its player or a spectator: the HUD wired to the server and the controls.
import { t } from "../core/i18n.js";
import { changeSetting, setting, settingsEvents } from "../core/settings.js";
import { GameSocket } from "../net/game-socket.js";
import { expectEnding, playEnding, playEvent, playSound } from "../sound/sound.js";
import { connectionNote } from "../ui/connection.js";
import { fill, icon, iconButton } from "../ui/dom.js";
import { ICONS } from "../ui/icons.js";
import { attempt, toast } from "../ui/toast.js";
import { Hud } from "../hud/hud.js";
import { isUnsealed } from "../hud/progress.js";
import { showWaiting } from "../waiting/in-game.js";
import { Coach } from "./coach.js";
import { displayOn } from "./display.js";
import { listenToKeyboard } from "./keyboard.js";
import { LiveGame } from "./live-game.js";
import { Moves } from "./moves.js";
import { narrate } from "./narrator.js";
import { listenToPocket } from "./pocket-pointer.js";
import { listenToPointer } from "./pointer.js";
import { Selection } from "./selection.js";
import { warnOfFewSwaps } from "./warning.js";

/** Refusals that the board's going back does not explain by itself. */
const EXPLAINED_REFUSALS = ["too_fast", "unavailable", "not_started"];

/** @typedef {Pick<Coach, "words" | "refresh" | "hint" | "showSelected" | "explainSlot" | "suggests">} Adviser */

/**
 * @typedef {object} GameOptions
 * @property {string} id
 * @property {import("./live-game.js").Terms} [terms] as far as they are known before `game.describe`
 * @property {boolean} [locked] shows the board but takes no move, until `setLocked(false)`
 * @property {(game: LiveGame) => unknown} onMenu
 * @property {() => unknown} [onShare] adds a share button
 * @property {new (game: LiveGame, hud: Hud, signal: AbortSignal) => Adviser} [adviser] in place of the coach
 * @property {Hud} [hud] in place of a solo game's
 * @property {(diff: Diff, before: State) => string[]} [describeMove] for a screen reader, in place of a solo game's words
 * @property {(state: State) => unknown} [isWin] whether a game that has just ended is to be celebrated, unless its last card tells
 * @property {Record<string, () => unknown>} [shortcuts] further keys, by their code
 */

/**
 * Puts a game in `parent`, in place of what was there. It fills the window.
 * @param {HTMLElement} parent
 * @param {GameOptions} options
 */
export function mountGame(parent, options) {
  const { id, terms = { timed: false, relaxed: false }, locked = false, onMenu, onShare, shortcuts } = options;
  const { hud = new Hud(), adviser = Coach, describeMove, isWin } = options;
  const life = new AbortController();
  const { signal } = life;
  const { view, element } = hud;
  const game = new LiveGame(id, terms, displayOn(hud, signal), (...args) => new GameSocket(...args));
  const coach = new adviser(game, hud, signal);
  const selection = new Selection(game, hud, new Moves(game, view), coach);
  narrate(game, coach, warnOfFewSwaps(game, hud), describeMove);

  const openMenu = attempt(() => onMenu(game));
  const toggleSound = () => changeSetting("sound", !setting("sound"));
  const hint = () => coach.hint();
  const soundButton = iconButton(ICONS.sound, t("settings.sound"), toggleSound);
  const hintButton = iconButton(ICONS.hint, t("hint"), hint);
  const shareButton = onShare && iconButton(ICONS.share, t("share"), attempt(onShare));
  const menuButton = iconButton(ICONS.menu, t("menu"), openMenu);
  fill(hud.tools, menuButton, soundButton, hintButton, shareButton);
  showWaiting(game, { menuButton, element, signal });

  listenToPointer(game, view, selection);
  listenToPocket(hud, selection);
  const focusBoard = listenToKeyboard(view, selection, { KeyH: hint, KeyM: toggleSound, KeyN: openMenu, ...shortcuts }, signal);

  function applySettings() {
    fill(soundButton, icon(setting("sound") ? ICONS.sound : ICONS.muted)).ariaPressed = String(setting("sound"));
    game.resetPace();
  }
  settingsEvents.addEventListener("change", applySettings, { signal });
  applySettings();

  function reflect() {
    hintButton.disabled = !game.playable;
    view.grid.element.ariaReadOnly = String(!game.playable);
    view.grid.element.ariaBusy = String(game.busy);
    Object.assign(element.dataset, { id: game.id, role: game.role, seq: game.seq });
  }
  game.on("busy", reflect);
  game.on("idle", reflect);
  game.on("event", playEvent);
  hud.onCue = playSound;
  game.on("message", (message) => {
    if (message.type === "rejected" && EXPLAINED_REFUSALS.includes(message.code)) toast(t(`refused.${message.code}`));
  });

  const connection = connectionNote();
  game.on("online", (online, blocked) => {
    connection.show(online, blocked);
    element.toggleAttribute("data-online", online);
  });
  fill(parent, connection.element);

  let [placed, over] = [false, false];
  game.on("state", (state, diff) => {
    if (!placed) {
      parent.prepend(element);
      element.querySelector(".lintel")?.append(connection.element);
    }
    // A door that has just opened has had its own rising phrase.
    if (placed && state.over && !over && !isUnsealed(state)) {
      expectEnding();
      if (diff && (isWin || state.task)) playEnding(isWin ? isWin(state) : state.task?.solved);
    }
    [placed, over] = [true, state.over];
    element.classList.toggle("is-over", over);
  });

  /** @param {boolean} value */
  function setLocked(value) {
    game.setLocked(value);
    selection.empty();
    coach.refresh();
    reflect();
  }
  setLocked(locked);

  function destroy() {
    life.abort();
    game.close();
    hud.destroy();
    connection.element.remove();
  }

  return { game, hud, coach, focusBoard, setLocked, destroy };
}

/** @typedef {ReturnType<typeof mountGame>} GameScreen */

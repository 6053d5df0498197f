// Puzzles on the screen, one after another. Every try is a game of its own, played on the same board.
import { h } from "preact";
import { pushAddress } from "../core/address.js";
import { stateAfter } from "../board/cells.js";
import { dayOf, today } from "../core/days.js";
import { goalOf } from "../hud/door.js";
import { formatDay, t } from "../core/i18n.js";
import { keepInHistory, siteUrl } from "../core/site.js";
import { api, persist } from "../net/api.js";
import { onNewDay } from "../net/fresh.js";
import { describeIntent } from "../play/narrator.js";
import { mountGame } from "../play/screen.js";
import { share } from "../share/share.js";
import { playEvent } from "../sound/sound.js";
import { mount } from "../ui/mount.js";
import { nameDocument } from "../ui/sheet.js";
import { announce, attempt } from "../ui/toast.js";
import { controls, failedCard, givenUpCard, solvedCard } from "./cards.js";
import { fetchDay } from "./day.js";
import { Guide, pointAt } from "./guide.js";
import { puzzlePath } from "./niche.js";
import { gradeName } from "./result.js";
import "./screen.css";

/** How long each action of a solution is pointed at before it is played. */
const POINTING_MS = 900;

/** @type {(id: string) => Promise<Puzzle>} */
export const fetchPuzzle = (id) => api("GET", `puzzles/${encodeURIComponent(id)}`);

/** @type {(puzzle: Puzzle) => Promise<Game>} */
const newTry = ({ id }) => api("POST", "games", { mode: "puzzle", puzzle: id });

/** @type {(puzzle: Puzzle) => Promise<Game>} Resumes the unfinished try, or starts one, so a reload costs nothing. */
export const tryAt = (puzzle) => (puzzle.game ? api("GET", `games/${puzzle.game}`) : newTry(puzzle));

/** @type {(puzzle: Puzzle, player: Player) => Promise<Game | null>} The try whose card was on show before a reload. */
export async function finishedHere(puzzle, player) {
  const id = history.state?.puzzleTry;
  const game = id && !puzzle.game ? await api("GET", `games/${String(id)}`).catch(() => null) : null;
  return game?.puzzle === puzzle.id && game.player.id === player.id ? game : null;
}

/**
 * @param {HTMLElement} root
 * @param {{puzzle: Puzzle, day: PuzzleDay | null, details: Game, onMenu: import("../play/screen.js").GameOptions["onMenu"]}} first
 *   `day` where the day's three are being played, and `details` are the first game's
 */
export function mountPuzzles(root, { puzzle, day, details, onMenu }) {
  /** Counts changes of game or card, each of which abandons a solution or a card that was on its way. */
  let scene = 0;
  let hasCard = false;
  let changing = false;
  /** @type {import("./cards.js").PuzzleActions} */
  const actions = { back, retry, solution, open, share: sharePuzzle };
  const shortcuts = { KeyU: attempt(back), Backspace: attempt(back), KeyR: attempt(retry) };
  const screen = mountGame(root, { id: details.id, onMenu, onShare: sharePuzzle, adviser: Guide, shortcuts });
  const { game, hud } = screen;
  const guide = /** @type {Guide} */ (screen.coach);

  function sharePuzzle() {
    return share({ path: puzzlePath(puzzle.id), title: t("title"), text: t("puzzle.invite", { count: puzzle.actions }) });
  }

  function showWhere() {
    const when = day && (day.date === today() ? t("puzzle.today") : formatDay(dayOf(day.date)));
    mount(hud.badges, h("a", { class: "badge", href: siteUrl("puzzles") }, when ?? t("puzzle.chamber", { number: puzzle.chamber })));
  }

  function introduce() {
    const place = day?.puzzles.findIndex((one) => one.id === puzzle.id) ?? -1;
    const name = place < 0 ? t("puzzle.number", { number: puzzle.number }) : gradeName(place);
    nameDocument(name);
    hud.door.setPuzzle(name, puzzle.chamber);
    showWhere();
    const brief = t(`puzzle.brief.${puzzle.goal}`, { count: puzzle.actions, size: puzzle.size ?? 0 });
    const returned = puzzle.again && !day ? `${t("puzzle.returned")} ` : "";
    guide.inscribe(puzzle.lesson ? t(`puzzle.lesson.${puzzle.lesson}`) : returned + brief);
    announce(`${name}. ${goalOf(puzzle)}.`);
  }

  /** @param {import("../ui/mount.js").View} [card] with none, the controls */
  function place(card) {
    const focused = document.activeElement;
    mount(hud.panels, card ?? controls(actions, game));
    hasCard = Boolean(card);
    const lost = focused?.closest(".board") || !focused?.isConnected;
    if (lost && hasCard) hud.panels.querySelector("button")?.focus({ preventScroll: true });
    else if (lost) screen.focusBoard();
  }

  /** @param {Pick<Game, "id" | "state" | "seq">} next */
  function enter(next) {
    scene++;
    hasCard = false;
    keepInHistory({ puzzleTry: next.id });
    game.enter(next);
  }

  /**
   * Leaves the game for whatever the server answers, one change at a time. If that fails, the game goes on.
   * @template T
   * @param {() => Promise<T>} ask
   * @param {(answer: T) => unknown} then
   * @param {State} [meanwhile]
   */
  async function change(ask, then, meanwhile) {
    const { id, seq, state } = game;
    if (changing || !state) return;
    changing = true;
    scene++;
    screen.setLocked(false);
    game.leave(meanwhile);
    try {
      then(await ask());
    } catch (error) {
      enter({ id, seq, state });
      throw error;
    } finally {
      changing = false;
    }
  }

  async function retry() {
    const { id, seq, state } = game;
    const unfinished = !game.locked && !state?.over;
    if (changing || (unfinished && !seq && !game.busy)) return;
    await change(() => newTry(puzzle), enter, puzzle.start);
    // If this is lost, the old try merely stays among the unfinished games.
    if (unfinished) api("POST", `games/${id}/end`, { as: "resign" }).catch(() => {});
  }

  async function back() {
    if (game.seq && !game.state?.task?.solved) await change(() => api("POST", `games/${game.id}/back`), enter);
  }

  /** @param {string} next */
  async function open(next) {
    const fetchBoth = async () => {
      const opened = await fetchPuzzle(next);
      return { opened, first: await tryAt(opened) };
    };
    await change(fetchBoth, ({ opened, first }) => {
      puzzle = opened;
      pushAddress(puzzlePath(next, day?.date));
      introduce();
      enter(first);
    });
  }

  async function solution() {
    if (!game.locked) await change(() => api("POST", `games/${game.id}/solution`), showSolution);
  }

  /** @param {Replay} replay */
  async function showSolution({ start, diffs }) {
    const mine = scene;
    keepInHistory({ solutionOf: game.id });
    screen.setLocked(true);
    game.leave(start);
    let state = start;
    for (const diff of diffs) {
      const action = /** @type {Intent} */ (diff.events[0]);
      pointAt(hud, action);
      guide.say(t("puzzle.step", { step: diff.seq, steps: diffs.length }));
      announce(describeIntent(action, state.board));
      await hud.view.stage.clock.run(POINTING_MS, () => {});
      if (mine !== scene) return;
      pointAt(hud, null);
      await hud.play(diff, playEvent);
      if (mine !== scene) return;
      state = stateAfter(state, diff);
    }
    hud.element.classList.add("is-over");
    await conclude(() => givenUpCard("shown", puzzle, day, actions));
  }

  /** @param {(givenUp: boolean) => import("../ui/mount.js").View} card made once the player's progress is known, however long the server is away */
  async function conclude(card) {
    const mine = ++scene;
    hasCard = true;
    const fetchProgress = () => Promise.all([fetchPuzzle(puzzle.id), day && fetchDay(day.date), api("GET", `games/${game.id}`)]);
    const known = await persist(fetchProgress, () => mine === scene).catch(() => null);
    if (mine !== scene) return;
    if (known) [puzzle, day] = known;
    const givenUp = known?.[2].ending?.why === "by_player";
    // Another tab has started again, or stepped back, so this one follows.
    if (givenUp && puzzle.game && !game.locked) await tryAt(puzzle).then((next) => mine === scene && enter(next), () => place(card(givenUp)));
    else place(card(givenUp));
  }

  game.on("state", ({ over, task }) => {
    hud.element.classList.toggle("is-solved", Boolean(task?.solved));
    if (!over) place();
    else if (!hasCard && history.state?.solutionOf === game.id) {
      // After a reload the solution is played again. If it can't be had, the try's own card is shown.
      keepInHistory({ solutionOf: null });
      attempt(solution)();
    } else if (task?.solved && !hasCard) conclude(() => solvedCard(puzzle, day, actions));
    else if (task && !hasCard) conclude((givenUp) => (givenUp ? givenUpCard("left", puzzle, day, actions) : failedCard(puzzle, day, actions, task)));
  });
  onNewDay(showWhere);
  keepInHistory({ puzzleTry: details.id });
  introduce();
  game.preview(details, true);
  return screen;
}

// A replay on the screen: the game's own HUD, with controls in place of input.
import { showAddress } from "../core/address.js";
import { t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { Hud } from "../hud/hud.js";
import { roundPath } from "../race/rounds.js";
import { playerName } from "../today/bots.js";
import { followTitle } from "../today/title.js";
import { callSlot } from "../ui/call-slot.js";
import { fill, h, icon, iconButton } from "../ui/dom.js";
import { ICONS } from "../ui/icons.js";
import { linkOffer } from "../ui/offers.js";
import { announce, attempt } from "../ui/toast.js";
import { share } from "../share/share.js";
import { h as view } from "preact";
import { BackLink, nameDocument } from "../ui/sheet.js";
import { listenToKeys, scrubber, transport } from "./controls.js";
import { Playback } from "./playback.js";
import { reviewPanel } from "./review.js";
import "./replay.css";

/** Browsers ration changes of address. */
const BOOKMARK_MS = 400;

/**
 * @typedef {object} Sides what a game for two shows in place of one player's name and score
 * @property {Hud} hud
 * @property {string} title
 * @property {{name: string, scores: number[]}[]} players each with their score at every `seq`
 * @property {string[]} movers the name of the player to move at every `seq`
 */

/** @type {(game: Game, title: string, sides?: Sides) => Hud} */
function watchOnlyHud(game, title, sides) {
  const { id, mode, race, puzzle, series } = game;
  const hud = sides?.hud ?? new Hud();
  const send = attempt(() => share({ path: `g/${id}/replay`, title: t("title"), text: title }));
  hud.element.classList.add("is-replay");
  hud.view.grid.element.ariaReadOnly = "true";
  for (const slot of Object.values(hud.pocket.slots)) slot.disabled = true;
  hud.badges.parentElement?.after(hud.pocket.element);
  fill(hud.tools, view(BackLink, { otherwise: race ? roundPath(race) : puzzle ? `p/${puzzle}` : `g/${id}` }), iconButton(ICONS.share, t("share"), send));
  const who = [icon(ICONS.eye), h("bdi", { class: "name" }, sides ? t("replay.toGame") : playerName(game)), !sides && series !== "short" && h("small", {}, t(`mode.${mode}`))];
  if (series === "short") followTitle(game, (name, day) => hud.door.setTitle(name, day));
  fill(hud.badges, h("a", { class: "badge", href: siteUrl(`g/${id}`) }, ...who), callSlot);
  return hud;
}

/**
 * @param {Playback} playback
 * @param {boolean} countsMoves
 * @param {Sides} [sides]
 * @returns the slider with its captions, and a way to put the review's chart behind it
 */
function timeline(playback, countsMoves, sides) {
  const slider = scrubber(playback);
  const [position, score, swaps] = ["position", "scores", "swaps"].map((kind) => h("span", { class: kind }));
  /** @type {Review | undefined} */
  let review;

  function caption() {
    const { seq, length } = playback;
    // Where moves are counted, the sill says how many are left, and not every action is one.
    position.textContent = countsMoves ? "" : t("replay.position", { seq, length });
    if (!review || sides) return;
    score.textContent = t("score");
    swaps.textContent = t("review.swaps", { count: review.swaps[seq] });
  }
  playback.addEventListener("change", caption);

  return {
    element: h("div", { class: "timeline" }, h("p", { class: "legend" }, position, score, swaps), slider),
    /** @type {(found: Review, chart: HTMLElement) => void} */
    addChart(found, chart) {
      review = found;
      slider.prepend(chart);
      if (sides) [score, swaps].forEach((key, side) => fill(key, h("bdi", {}, sides.players[side].name)));
      caption();
    },
  };
}

/**
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {import("./record.js").GameRecord} record
 * @param {number} seq where to open
 * @param {Sides} [sides]
 */
export async function mountReplay(root, game, record, seq, sides) {
  const title = sides?.title ?? t(game.puzzle ? "replay.ofPuzzle" : "replay.of", { name: playerName(game), count: game.state.score });
  const hud = watchOnlyHud(game, title, sides);
  const playback = new Playback(record, game.seq, hud);
  const { element, addChart } = timeline(playback, game.series === "short", sides);
  let bookmark = 0;
  let mounted = false;

  playback.addEventListener("change", () => (hud.view.grid.element.ariaBusy = "true"));
  playback.addEventListener("settle", () => {
    hud.view.grid.element.ariaBusy = "false";
    hud.element.dataset.seq = String(playback.seq);
    if (!mounted) return;
    const score = sides?.players.map(({ name, scores }) => `${name} ${scores[playback.seq]}`).join(", ") ?? playback.resting?.score ?? 0;
    announce(t(game.puzzle ? "replay.position" : "replay.say", { seq: playback.seq, length: game.seq, score }));
    // With the move in the address, a reload or Back from "Try from here" returns to it.
    clearTimeout(bookmark);
    const path = `g/${game.id}/replay#${playback.seq}`;
    bookmark = window.setTimeout(() => showAddress(path), BOOKMARK_MS);
  });

  hud.panels.append(element, transport(playback));
  await playback.seek(seq);
  const toPuzzle = game.puzzle && linkOffer(t("replay.toPuzzle"), `p/${game.puzzle}`, "primary");
  hud.panels.append(toPuzzle || reviewPanel(game, playback, hud, addChart, sides));
  nameDocument(title);
  fill(root, hud.element);
  mounted = true;
  listenToKeys(playback);
}

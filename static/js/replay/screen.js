// A replay on the screen: the game's own HUD, with controls in place of input.
import { h } from "preact";
import { showAddress } from "../core/address.js";
import { tellEnding } from "../core/ending.js";
import { t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { Hud } from "../hud/hud.js";
import { roundPath } from "../race/rounds.js";
import { share } from "../share/share.js";
import { playerName } from "../today/bots.js";
import { followTitle } from "../today/title.js";
import { callSlot } from "../ui/call-slot.js";
import { useLife, useRedraw } from "../ui/hooks.js";
import { ICONS } from "../ui/icons.js";
import { mount } from "../ui/mount.js";
import { Icon, IconButton, LinkButton } from "../ui/parts.js";
import { plainly } from "../ui/sentences.js";
import { BackLink, nameDocument } from "../ui/sheet.js";
import { announce } from "../ui/toast.js";
import { listenToKeys, Scrubber, Transport } from "./controls.js";
import { Playback } from "./playback.js";
import { ReviewPanel, useReview } from "./review.js";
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
  const send = () => share({ path: `g/${id}/replay`, title: t("title"), text: [title, game.ending && plainly(tellEnding(game, null).remark)].filter(Boolean).join("\n") });
  hud.element.classList.add("is-replay");
  hud.view.grid.element.ariaReadOnly = "true";
  for (const slot of Object.values(hud.pocket.slots)) slot.disabled = true;
  hud.badges.parentElement?.after(hud.pocket.element);
  mount(hud.tools, [h(BackLink, { otherwise: race ? roundPath(race) : puzzle ? `p/${puzzle}` : `g/${id}` }), h(IconButton, { path: ICONS.share, label: t("share"), action: send })]);
  const who = [h(Icon, { path: ICONS.eye }), h("bdi", { class: "name" }, sides ? t("replay.toGame") : playerName(game)), !sides && series !== "short" && h("small", {}, t(`mode.${mode}`))];
  if (series === "short") followTitle(game, (name, day) => hud.door.setTitle(name, day));
  mount(hud.badges, h("a", { class: "badge", href: siteUrl(`g/${id}`) }, ...who));
  hud.element.querySelector(".lintel")?.append(callSlot);
  return hud;
}

/** @param {{game: Game, playback: Playback, hud: Hud, sides?: Sides}} props The timeline, its buttons and the review. */
function Panels({ game, playback, hud, sides }) {
  const redraw = useRedraw();
  useLife((signal) => ["change", "speed"].forEach((type) => playback.addEventListener(type, redraw, { signal })));
  const answer = useReview(game, sides);
  const { review, points = [], chart } = answer.reviewed ?? {};
  const { seq, length } = playback;
  const keys = !review ? [] : (sides?.players.map(({ name }) => h("bdi", {}, name)) ?? [t("score"), t("review.swaps", { count: review.swaps[seq] })]);
  // Where moves are counted, the sill says how many are left, and not every action is one.
  const position = game.series !== "short" && t("replay.position", { seq, length });
  return [
    h(
      "div",
      { class: "timeline" },
      h("p", { class: "legend" }, h("span", { class: "position" }, position), h("span", { class: "scores" }, keys[0]), h("span", { class: "swaps" }, keys[1])),
      h(Scrubber, { playback, pinned: points.map((point) => point.seq) }, chart),
    ),
    h(Transport, { playback }),
    game.puzzle ? h(LinkButton, { to: `p/${game.puzzle}`, kind: "primary" }, t("replay.toPuzzle")) : h(ReviewPanel, { game, playback, hud, ...answer }),
  ];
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
  let bookmark = 0;
  let mounted = false;

  playback.addEventListener("change", () => (hud.view.grid.element.ariaBusy = "true"));
  playback.addEventListener("settle", () => {
    hud.view.grid.element.ariaBusy = "false";
    // The record has no trace of an ending from outside the rules, such as a resignation.
    if (game.ending && playback.seq === game.seq && !playback.resting?.over) hud.show(game.state);
    hud.element.dataset.seq = String(playback.seq);
    if (!mounted) return;
    const score = sides?.players.map(({ name, scores }) => `${name} ${scores[playback.seq]}`).join(", ") ?? playback.resting?.score ?? 0;
    announce(t(game.puzzle ? "replay.position" : "replay.say", { seq: playback.seq, length: game.seq, score }));
    // With the move in the address, a reload or Back from "Try from here" returns to it.
    clearTimeout(bookmark);
    const path = `g/${game.id}/replay#${playback.seq}`;
    bookmark = window.setTimeout(() => showAddress(path), BOOKMARK_MS);
  });

  await playback.seek(seq);
  mount(hud.panels, h(Panels, { game, playback, hud, sides }));
  nameDocument(title);
  root.replaceChildren(hud.element);
  mounted = true;
  listenToKeys(playback);
}

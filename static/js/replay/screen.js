// A replay on the screen: the game's own chamber, with controls in place of input.
import { t } from "../core/i18n.js";
import { siteUrl } from "../core/site.js";
import { Chamber } from "../chamber/chamber.js";
import { fill, h, icon, iconButton, ICONS } from "../ui/dom.js";
import { linkOffer } from "../ui/offers.js";
import { announce, attempt } from "../ui/toast.js";
import { share } from "../share/share.js";
import { homeLink, nameDocument } from "../ui/sheet.js";
import { listenToKeys, scrubber, transport } from "./controls.js";
import { Playback } from "./playback.js";
import { reviewPanel } from "./review.js";
import "./replay.css";

/** Browsers ration changes of address. */
const BOOKMARK_MS = 400;

/** @type {(game: Game, title: string) => Chamber} */
function watchOnlyChamber({ id, mode, player }, title) {
  const chamber = new Chamber();
  const send = attempt(() => share({ path: `g/${id}/replay`, title: t("title"), text: title }));
  chamber.element.classList.add("is-replay");
  chamber.view.grid.element.ariaReadOnly = "true";
  for (const slot of Object.values(chamber.pocket.slots)) slot.disabled = true;
  chamber.badges.parentElement?.after(chamber.pocket.element);
  fill(chamber.tools, homeLink(), iconButton(ICONS.share, t("share"), send));
  const who = [icon(ICONS.eye), h("bdi", { class: "name" }, player.name), h("small", {}, t(`mode.${mode}`))];
  fill(chamber.badges, h("a", { class: "badge", href: siteUrl(`g/${id}`) }, ...who));
  return chamber;
}

/** @param {Playback} playback @returns the slider with its captions, and a way to put the review's chart behind it */
function timeline(playback) {
  const slider = scrubber(playback);
  const [position, score, swaps] = ["position", "scores", "swaps"].map((kind) => h("span", { class: kind }));
  /** @type {Review | undefined} */
  let review;

  function caption() {
    const { seq, length } = playback;
    position.textContent = t("replay.position", { seq, length });
    if (!review) return;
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
      caption();
    },
  };
}

/**
 * @param {HTMLElement} root
 * @param {Game} game
 * @param {import("./record.js").GameRecord} record
 * @param {number} seq where to open
 */
export async function mountReplay(root, game, record, seq) {
  const title = t(game.puzzle ? "replay.ofPuzzle" : "replay.of", { name: game.player.name, count: game.state.score });
  const chamber = watchOnlyChamber(game, title);
  const playback = new Playback(record, game.seq, chamber);
  const { element, addChart } = timeline(playback);
  let bookmark = 0;
  let mounted = false;

  playback.addEventListener("change", () => (chamber.view.grid.element.ariaBusy = "true"));
  playback.addEventListener("settle", () => {
    chamber.view.grid.element.ariaBusy = "false";
    chamber.element.dataset.seq = String(playback.seq);
    if (!mounted) return;
    announce(t(game.puzzle ? "replay.position" : "replay.say", { seq: playback.seq, length: game.seq, score: playback.resting?.score ?? 0 }));
    // With the move in the address, a reload or Back from "Try from here" returns to it.
    clearTimeout(bookmark);
    const address = siteUrl(`g/${game.id}/replay#${playback.seq}`);
    bookmark = window.setTimeout(() => history.replaceState(history.state, "", address), BOOKMARK_MS);
  });

  chamber.panels.append(element, transport(playback));
  await playback.seek(seq);
  const toPuzzle = game.puzzle && linkOffer(t("replay.toPuzzle"), `p/${game.puzzle}`, "primary");
  chamber.panels.append(toPuzzle || reviewPanel(game, playback, chamber, addChart));
  nameDocument(title);
  fill(root, chamber.element);
  mounted = true;
  listenToKeys(playback);
}

// "Try from here": a practice game from a turning point, beside a card that judges the try.
import { h } from "preact";
import { tellEnding } from "../core/ending.js";
import { t } from "../core/i18n.js";
import { LAST_LEVEL } from "../core/numbers.js";
import { goTo, siteUrl } from "../core/site.js";
import { api, persist } from "../net/api.js";
import { createGame } from "../net/games.js";
import { Coach } from "../play/coach.js";
import { mountGame } from "../play/screen.js";
import { mount } from "../ui/mount.js";
import { Button, LinkButton } from "../ui/parts.js";
import { sentences } from "../ui/sentences.js";
import { nameDocument } from "../ui/sheet.js";
import { withoutWarp, yieldOf } from "./plan.js";
import { restOfPlan, verdictOn } from "./verdict.js";
import "./trial.css";

/** @type {(reviewed: string, point: TurningPoint) => Promise<string>} Makes the game, and gives the try's path. */
async function newTrial(reviewed, { seq, position }) {
  // A game may go deeper than practice can start.
  const shallower = position.level > LAST_LEVEL && { level: LAST_LEVEL, cleared: 0 };
  const id = await createGame({ mode: "practice", trial: true, position: { ...position, ...shallower } });
  return `g/${reviewed}/replay?try=${id}#${seq}`;
}

/** @type {(reviewed: string, point: TurningPoint) => Promise<void>} */
export const startTrial = async (reviewed, point) => goTo(await newTrial(reviewed, point));

/** @param {TurningPoint} point */
function taskOf({ kind, reason, plan }) {
  if (kind !== "missed_combination") return t(`trial.task.${reason}`);
  const { largest } = yieldOf(plan[plan.length - 1].events);
  return t("trial.task.combination", { largest, count: withoutWarp(plan).length });
}

/**
 * @param {HTMLElement} root
 * @param {{reviewed: string, point: TurningPoint, id: string}} trial `id` is that of the practice game
 * @param {import("../play/screen.js").GameOptions["onMenu"]} onMenu
 */
export async function mountTrial(root, { reviewed, point, id }, onMenu) {
  /** @type {() => Promise<Diff[]>} */
  const fetchMoves = async () => (await api("GET", `games/${id}/replay`)).diffs;
  let diffs = await fetchMoves();
  /** @type {Game | undefined} */
  let ended;
  class Tutor extends Coach {
    /** @override */
    answer() {
      return restOfPlan(point, diffs);
    }
  }
  const { game, hud } = mountGame(root, { id, onMenu, adviser: Tutor });

  // In place of this try, so that Back still leads to the review.
  const again = async () => location.replace(siteUrl(await newTrial(reviewed, point)));

  function judge() {
    const over = Boolean(game.state?.over);
    const verdict = verdictOn(point, diffs);
    const outcome = verdict.left && over ? "missed" : verdict.outcome;
    const decided = over || !verdict.left;
    const solved = outcome === "found" || outcome === "asGood";
    const detail = solved ? t("trial.playOn") : outcome === "spoilt" ? t("trial.luck") : taskOf(point);
    const card = h(
      "section",
      { class: `tablet trial ${solved || outcome === "spoilt" ? "is-solved" : ""}`, "aria-label": t("review.try") },
      h(
        "div",
        { role: "status" },
        h("h2", {}, t(`trial.${outcome}`, { count: verdict.left })),
        h("p", { class: "muted" }, over ? ended && sentences(tellEnding(ended).story) : detail),
      ),
      h(
        "div",
        { class: "actions" },
        h(Button, { action: again, kind: decided && !solved ? "primary" : "", disabled: !diffs.length }, t("trial.again")),
        h(LinkButton, { to: `g/${reviewed}/replay#${point.seq}`, kind: solved ? "primary" : "" }, t("trial.back")),
      ),
    );
    mount(hud.panels, card);
  }

  game.on("state", async (_, diff) => {
    if (diff?.seq === diffs.length + 1) diffs.push(diff);
    // Moves made while the connection was down come as a snapshot.
    else if (game.seq > diffs.length) diffs = await fetchMoves().catch(() => diffs);
    judge();
    if (!game.state?.over || ended) return;
    ended = await persist(() => api("GET", `games/${id}`), () => true).catch(() => undefined);
    judge();
  });
  judge();
  nameDocument(t("review.try"));
}

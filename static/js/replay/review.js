// The panel under a replay: the game's review when there is one, or why there is none.
import { h } from "preact";
import { useState } from "preact/hooks";
import { tellEnding } from "../core/ending.js";
import { t } from "../core/i18n.js";
import { api, ApiError, errorKey } from "../net/api.js";
import { useLife } from "../ui/hooks.js";
import { Button, LinkButton } from "../ui/parts.js";
import { sentences } from "../ui/sentences.js";
import { chart } from "./chart.js";
import { startTrial } from "./trial.js";
import { TurningPoints } from "./turning-points.js";

/** @typedef {import("../ui/mount.js").View} View */

/** A request that fails after this long has timed out, rather than found no server. */
const SLOW_MS = 8000;
const MOST_TRIES = 6;

/** @type {(id: string) => Promise<Review>} Fetches a review, and asks again if a long game's takes more than one request. */
export async function fetchReview(id) {
  for (let tries = 1; ; tries++) {
    const asked = performance.now();
    try {
      return await api("POST", `games/${id}/review`);
    } catch (error) {
      const timedOut = error instanceof ApiError && !error.status && performance.now() - asked > SLOW_MS;
      if (!timedOut || tries === MOST_TRIES) throw error;
    }
  }
}

/**
 * @typedef {object} Reviewed a review with what is drawn from it, which never changes
 * @property {Review} review
 * @property {TurningPoint[]} points
 * @property {View} chart
 */

/**
 * The replay must not wait for the review, so it comes later.
 * @param {Game} game
 * @param {import("./screen.js").Sides} [sides]
 * @returns {{reviewed?: Reviewed, error?: unknown, load: () => Promise<void>}}
 */
export function useReview(game, sides) {
  const [answer, setAnswer] = useState({});
  async function load() {
    setAnswer({});
    try {
      const review = await fetchReview(game.id);
      const points = review.turning_points.map((point) => ({ ...point, mover: sides?.movers[point.seq] }));
      setAnswer({ reviewed: { review, points, chart: chart(review, sides?.players) } });
    } catch (error) {
      setAnswer({ error });
    }
  }
  useLife(() => game.state.over && !game.state.task && game.seq > 0 && load());
  return { ...answer, load };
}

/** @param {{game: Game, playback: import("./playback.js").Playback, hud: import("../hud/hud.js").Hud} & ReturnType<typeof useReview>} props */
export function ReviewPanel({ game, playback, hud, reviewed, error, load }) {
  const ending = game.ending && h("p", { class: "how-it-ended" }, sentences(tellEnding(game).story));
  /** @type {(key: string, action?: View) => View} */
  const say = (key, action) => [h("div", { class: "story" }, ending, h("p", { class: "muted", role: "status" }, t(key))), action];
  /** @param {TurningPoint} point */
  const onTry = (point) => startTrial(game.id, point);

  function content() {
    const toGame = h(LinkButton, { to: `g/${game.id}` }, t("replay.toGame"));
    if (reviewed) return h(TurningPoints, { points: reviewed.points, playback, hud, onTry, ending });
    if (error) return say(errorKey(error), h(Button, { action: load }, t("error.retry")));
    if (!game.state.over) return say("review.unfinished", toGame);
    if (game.state.task) return say("review.puzzle", toGame);
    return game.seq ? say("review.working") : say("replay.noMoves", toGame);
  }
  return h("section", { class: "tablet review", "aria-label": t("review.title") }, content());
}

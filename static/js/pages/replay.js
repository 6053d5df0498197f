// The page `/g/{id}/replay`, and with `?try={game}` a try at one of its turning points.
import { sidesOf } from "../duel/replay.js";
import { GameRecord } from "../replay/record.js";
import { fetchReview } from "../replay/review.js";
import { mountReplay } from "../replay/screen.js";
import { mountTrial } from "../replay/trial.js";
import { ApiError } from "../net/api.js";
import { namedGame } from "../net/opening.js";
import { showHiddenDaily, showMissing } from "../ui/notice.js";
import { openMenu } from "./open-menu.js";

/** @type {(root: HTMLElement, reviewed: string, seq: number) => Promise<boolean>} Whether the address names a try. */
async function showTrial(root, reviewed, seq) {
  const id = new URLSearchParams(location.search).get("try");
  if (!id?.match(/^\w+$/)) return false;
  const review = await fetchReview(reviewed);
  const point = review.turning_points.find((each) => each.seq === seq);
  if (point) await mountTrial(root, { reviewed, point, id }, openMenu);
  return Boolean(point);
}

/** @type {(root: HTMLElement, id: string) => Promise<void>} */
export default async function replayPage(root, id) {
  const record = new GameRecord(id);
  try {
    const game = await namedGame();
    const seq = Math.min(Number(location.hash.match(/^#(\d+)$/)?.[1] ?? 0), game.seq);
    if (game.state.over && (await showTrial(root, id, seq))) return;
    await record.at(seq);
    const { duel } = game;
    const sides = duel ? await sidesOf({ ...game, duel }, record) : undefined;
    await mountReplay(root, game, record, seq, sides);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.code === "daily_hidden" && error.body?.date) await showHiddenDaily(root, error.body.date, error.body.series);
    else if (error.status === 404) await showMissing(root);
    else throw error;
  }
}

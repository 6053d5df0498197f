// The page `/g/{id}/replay`.
import { loadStyles } from "../core/site.js";
import { GameRecord } from "../friends/replay/record.js";
import { mountReplay } from "../friends/replay/screen.js";
import { api, ApiError } from "../net/api.js";
import { showHiddenDaily, showMissing } from "../ui/notice.js";

/** @type {(root: HTMLElement, id: string) => Promise<void>} */
export default async function replayPage(root, id) {
  const record = new GameRecord(id);
  try {
    const [game] = await Promise.all([api("GET", `games/${id}`), loadStyles("friends/replay")]);
    const seq = Math.min(Number(location.hash.match(/^#(\d+)$/)?.[1] ?? 0), game.seq);
    await record.at(seq);
    await mountReplay(root, game, record, seq);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.body?.code === "daily_hidden") await showHiddenDaily(root);
    else if (error.status === 404) await showMissing(root);
    else throw error;
  }
}

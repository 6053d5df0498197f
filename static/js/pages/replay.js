// The page `/g/{id}/replay`.
import { GameRecord } from "../replay/record.js";
import { mountReplay } from "../replay/screen.js";
import { api, ApiError } from "../net/api.js";
import { showHiddenDaily, showMissing } from "../ui/notice.js";

/** @type {(root: HTMLElement, id: string) => Promise<void>} */
export default async function replayPage(root, id) {
  const record = new GameRecord(id);
  try {
    const game = await api("GET", `games/${id}`);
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

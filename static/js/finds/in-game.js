// Puts a find behind each door of a player's own game. All that shows it loads once a door is near.
import { pause } from "../core/files.js";
import { loadStrings } from "../core/i18n.js";

/** How full the bar is when the next find's picture is fetched. */
const NEAR = 0.6;
/** The longest that an open door waits for a find that is slow to come. */
const PATIENCE_MS = 2500;

/** Not through `lazy`, whose reload or toast would interrupt play for something that can wait. */
const load = async () => (await Promise.all([import("./reveal.js"), loadStrings("all")]))[0];

/**
 * @param {import("../play/live-game.js").LiveGame} game
 * @param {import("../hud/hud.js").Hud} hud
 * @returns {(details: Game) => void} takes what the socket does not tell
 */
export function showFinds(game, hud) {
  let givesFinds = false;
  let preparedLevel = 0;
  /** @type {Promise<import("./reveal.js").Discovery | null> | null} Asked for while the move that opens the door is shown. */
  let coming = null;

  /** @type {NonNullable<typeof hud.onDoorOpen>} */
  async function behindDoor(niche, skipped) {
    const discovery = await Promise.race([coming, pause(PATIENCE_MS).then(() => null)]);
    return discovery?.reveal(niche, skipped);
  }

  game.on("message", (message) => {
    if (!givesFinds || message.type !== "diff") return;
    const { level, cleared, goal, chamber, over } = message.status;
    if (chamber ? over && cleared >= goal : message.events.some(({ type }) => type === "level")) {
      coming = load().then(({ discover }) => discover(hud)).catch(() => null);
    } else if (cleared >= NEAR * goal && level !== preparedLevel) {
      preparedLevel = level;
      load().then(({ prepare }) => prepare()).catch(() => {});
    }
  });
  // A door that was skipped, or opened out of sight, still leaves its find.
  game.on("idle", () => {
    coming?.then((discovery) => game.state && discovery?.settle(game.state));
    coming = null;
  });

  return (details) => {
    givesFinds = details.gives_finds && game.role === "player";
    hud.onDoorOpen = givesFinds ? behindDoor : undefined;
  };
}

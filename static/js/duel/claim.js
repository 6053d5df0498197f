// The warning to a player whose turn the rival can claim, soon or already.
import { language, t } from "../core/i18n.js";

/** @type {(turn: Pick<WaitingDuel, "claim" | "deadline">) => string} */
export function claimWarning({ claim, deadline }) {
  const when = new Date((deadline ?? 0) * 1000).toLocaleString(language, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
  return claim ? t(`duel.claim.${claim}`, { when }) : "";
}

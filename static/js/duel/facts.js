// Pure functions of a duel's details, for one viewer, whose `seat` is null if they only watch.

/** @typedef {Game & {duel: NonNullable<Game["duel"]>}} Duel */
/** @typedef {Status & Required<Pick<Status, "seats" | "turn" | "moves_left" | "extra_move">>} DuelStatus */

/** @param {number} seat */
export const otherSeat = (seat) => 1 - seat;

/** @param {number | null} seat the viewer's, which is shown first */
export const seatsInOrder = (seat) => (seat ? [1, 0] : [0, 1]);

/**
 * Where to start playing back the rival's moves that a player has missed. Never more than their last turn.
 * @param {Pick<Duel, "seat" | "seq" | "duel"> & {state: Pick<Status, "turn">}} details
 * @param {number} seen the last `seq` that this player saw
 * @returns {number | null} a `seq`, or null if nothing was missed
 */
export function firstUnseen({ seat, seq, duel, state }, seen) {
  if (seat === null) return null;
  const last = duel.last_turn;
  const turnBegan = last?.to ?? 0;
  // Once the seat to move has acted, the turn before is not replayed.
  const [mover, from] = last && seq === turnBegan ? [last.seat, last.from] : [state.turn?.seat, turnBegan];
  const first = Math.max(from, seen);
  return mover !== seat && first < seq ? first : null;
}

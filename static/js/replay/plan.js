// What a review's plan does, worked out from its events.

/** @type {(events: GameEvent[]) => Combo[]} */
const combosIn = (events) => events.flatMap((event) => (event.type === "clear" ? event.combos : []));

/** @type {(events: GameEvent[]) => {largest: number, points: number, combinations: number}} */
export function yieldOf(events) {
  const combos = combosIn(events);
  return {
    largest: Math.max(0, ...combos.map(({ cells }) => cells.length)),
    combinations: combos.length,
    points: combos.reduce((sum, { points }) => sum + points, 0),
  };
}

/**
 * The swaps and placements of a plan. The warp only makes one of them possible, and may be applied at any time.
 * @template {{events: GameEvent[]}} Step
 * @param {Step[]} steps
 */
export const withoutWarp = (steps) => steps.filter(({ events }) => events[0].type !== "warp");

/** @param {PlanStep[]} plan @returns the steps that can be pointed out on the first board: no tile falls before them */
export function stepsInPlace(plan) {
  const steps = withoutWarp(plan);
  return steps.slice(0, steps.findIndex(({ events }) => events.length > 1) + 1);
}

/** @type {(status: Status, events: GameEvent[]) => Status} What the score, the bar and the pocket show after a step. */
export function statusAfter(status, events) {
  const [action] = events;
  const pocket = { ...status.pocket };
  if (action.type === "warp") pocket.warp = false;
  else if (action.type === "place" && action.bonus === "key") pocket.key = false;
  else if (action.type === "place") pocket.free = null;
  const waves = events.map((event) => new Set(combosIn([event]).flatMap(({ cells }) => cells)).size);
  const cleared = Math.min(waves.reduce((sum, tiles) => sum + tiles, status.cleared), status.chamber ? Infinity : status.goal);
  return { ...status, pocket, cleared, score: status.score + yieldOf(events).points };
}

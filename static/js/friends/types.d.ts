// The protocol's values (docs/protocol.md) that only the friends' pages read.

interface Racer {
  id: string;
  name: string;
  bot: boolean;
  present: boolean;
  score: number;
  level: number;
  game: string | null;
  board: string[] | null;
  place: number | null;
}

interface Race {
  id: string;
  phase: "lobby" | "running" | "finished";
  host: string | null;
  seconds: number;
  level: number;
  rematch: string | null;
  starts_at: number | null;
  ends_at: number | null;
  now: number;
  players: Racer[];
}

/** One phase of a race on the screen. */
interface RaceView {
  update(race: Race): void;
  destroy?(): void;
}

/** A row of a leaderboard, or of a race's result. */
interface Ranked {
  place: number | null;
  name: string;
  score: number;
  level: number;
  game: string | null;
  you: boolean;
  bot?: boolean;
}

/** One of the two actions that a turning point compares (docs/review.md). */
interface RatedAction {
  intent: Intent;
  points: number;
  largest: number;
  ways_on: number;
  risk: number;
  opens_door: boolean;
}

interface TurningPoint {
  kind: "missed_combination" | "wasted_bonus" | "risked_end";
  seq: number;
  position: Pick<State, "board" | "level" | "score" | "cleared" | "pocket" | "diagonals">;
  played: RatedAction;
  better: RatedAction;
}

interface Review {
  scores: number[];
  swaps: number[];
  levels: [number, number][];
  turning_points: TurningPoint[];
}

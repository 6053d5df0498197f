// The protocol's values (docs/protocol.md), for JSDoc in every module.

type Bonus = "free" | "key" | "warp";
type Mode = "classic" | "relaxed" | "practice" | "daily" | "challenge" | "race";
type Swap = [number, number];

type Intent =
  | { type: "swap"; a: number; b: number }
  | { type: "place"; bonus: "free" | "key"; at: number }
  | { type: "warp" };

interface Status {
  level: number;
  score: number;
  cleared: number;
  goal: number;
  pocket: { free: number | null; key: boolean; warp: boolean };
  diagonals: number;
  swaps: Swap[];
  warp_swaps: Swap[];
  rescue: Intent[] | null;
  over: boolean;
}

interface State extends Status {
  board: string[];
}

interface Combo {
  glyph: number;
  cells: number[];
  points: number;
}

type GameEvent =
  | { type: "swap"; a: number; b: number }
  | { type: "place"; bonus: "free" | "key"; at: number; glyph?: number }
  | { type: "warp" }
  | { type: "clear"; combos: Combo[]; refill: [number, number][] }
  | { type: "award"; bonus: Bonus; glyph?: number }
  | { type: "level"; level: number; board: string[] }
  | { type: "deal"; board: string[] };

interface Diff {
  seq: number;
  events: GameEvent[];
  status: Status;
}

interface Snapshot {
  seq: number;
  role: "player" | "spectator";
  state: State;
}

interface Player {
  id: string;
  name: string;
}

interface Game {
  id: string;
  mode: Mode;
  seq: number;
  state: State;
  player: Player;
  ended: "no_moves" | "by_player" | "time" | null;
  relaxed: boolean;
  date: string | null;
  race: string | null;
  starts_at: number | null;
  ends_at: number | null;
  now: number;
  to_beat: { score: number; name: string | null } | null;
  challenge_block: "classic_unfinished" | "race_unfinished" | "daily_unfinished" | null;
}

interface Standing {
  place: number;
  name: string;
  score: number;
  game: string;
  over: boolean;
  you: boolean;
}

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

/** A row of a leaderboard, or of a race's result. */
interface Ranked {
  place: number | null;
  name: string;
  score: number;
  level: number;
  game: string | null;
  you: boolean;
  bot?: boolean;
  over?: boolean;
}

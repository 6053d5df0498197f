/** A race as this visitor last heard of it. */
type RaceNews = Omit<RaceMessage, "type">;

/** One phase of a race on the screen. */
interface RaceView {
  update(news: RaceNews): void;
  destroy?(): void;
}

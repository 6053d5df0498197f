/** One phase of a race on the screen. */
interface RaceView {
  update(race: Race): void;
  destroy?(): void;
}

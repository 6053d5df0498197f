/** A tile as the board view shows it. The object is its identity: it stays the same while it moves. */
interface Tile {
  /** A glyph's digit, or "*" for a key. */
  kind: string;
  /** Where it is drawn now, in cells from the top left. */
  x: number;
  y: number;
  scale: number;
  /** How white-hot it is, from 0 to 1. */
  flash: number;
}

// How the three bonuses are presented. The server alone decides when one is earned.

/** @type {{bonus: Bonus, level: number, marks: number[]}[]} From which level, and where on the bar, each falls due. */
export const BONUSES = [
  { bonus: "free", level: 2, marks: [1 / 4, 2 / 4, 3 / 4, 1] },
  { bonus: "key", level: 3, marks: [1 / 3, 2 / 3, 1] },
  { bonus: "warp", level: 4, marks: [1 / 2] },
];

/** The picture that stands for each bonus in general. */
export const EMBLEMS = { free: "0", key: "*", warp: "warp" };

/** @type {(pocket: Status["pocket"], bonus: Bonus) => string | null} The picture of what a slot holds, if anything. */
export function heldKind(pocket, bonus) {
  if (bonus === "free") return pocket.free === null ? null : String(pocket.free);
  return pocket[bonus] ? EMBLEMS[bonus] : null;
}

/** @type {(intent: Intent) => Bonus | null} The bonus that an intent spends. */
export const bonusOf = (intent) => (intent.type === "place" ? intent.bonus : intent.type === "warp" ? "warp" : null);

// Choosing a level, with a look at its room and its bonuses.
import { h } from "preact";
import { useRef, useState } from "preact/hooks";
import { chamberName } from "../art/chambers.js";
import { t } from "../core/i18n.js";
import { BONUS_RULES, LAST_LEVEL } from "../core/numbers.js";
import { IconButton, Tile } from "../ui/parts.js";
import { EMBLEMS } from "./bonuses.js";
import "./level-picker.css";

/** @param {{first: number}} props It goes in a form, whose field `level` it is. */
export function LevelPicker({ first }) {
  const input = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [level, setLevel] = useState(first);
  const read = () => setLevel(input.current?.validity.valid ? input.current.valueAsNumber : 0);

  /** @param {number} steps */
  const step = (steps) => () => {
    input.current?.stepUp(steps);
    read();
  };

  const limits = { min: 1, max: LAST_LEVEL, defaultValue: String(first), required: true };
  const bonuses = BONUS_RULES.map(({ bonus, level: opens }) =>
    h("span", { class: level < opens ? "is-locked" : "", title: t(`bonus.${bonus}`) }, h(Tile, { kind: EMBLEMS[bonus], size: 44 })),
  );
  return [
    h(
      "div",
      { class: "stepper" },
      h(IconButton, { path: "M6 12h12", label: t("practice.lower"), action: step(-1) }),
      h("input", { class: "field", type: "number", name: "level", "aria-label": t("fact.level"), ref: input, onInput: read, ...limits }),
      h(IconButton, { path: "M6 12h12M12 6v12", label: t("practice.higher"), action: step(1) }),
    ),
    h("div", { class: "room-preview", "aria-live": "polite" }, level ? [h("h3", {}, chamberName(level)), bonuses] : h("p", {}, t("practice.range", { last: LAST_LEVEL }))),
  ];
}

import { t } from "../core/i18n.js";

/** @param {OwnGame} game One that was set aside is stored as a challenge, but was played as a daily. */
export const nameOf = ({ mode, puzzle, set_aside: setAside }) =>
  puzzle ? t("puzzle.number", { number: puzzle.number }) : t(setAside ? "mode.daily" : `mode.${mode}`);

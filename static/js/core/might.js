// How big a combination is to the senses. Its burst, its number and its sound all grow with this.

/** @type {(combo: Combo) => number} From 0 for three tiles, to 4 for seven or more. */
export const mightOf = ({ cells }) => Math.min(cells.length - 3, 4);

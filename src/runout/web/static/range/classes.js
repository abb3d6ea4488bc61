/** The 13 × 13 grid: pairs on the diagonal, suited hands above it and offsuit hands below. */

import { RANKS, SUITS } from "../cards/card.js";

/** @typedef {{name: string, row: number, column: number, combos: readonly string[]}} HandClass */
/** @typedef {Readonly<Record<string, number>>} Weights by combo, named as the server names them */

export const SIDE = RANKS.length;

/** @type {readonly HandClass[]} in reading order */
export const CLASSES = RANKS.flatMap((_, row) => RANKS.map((_, column) => handClass(row, column)));

/** @param {number} row @param {number} column */
function handClass(row, column) {
  const [high, low] = [RANKS[Math.min(row, column)], RANKS[Math.max(row, column)]];
  const combos = SUITS.flatMap((first, at) => {
    if (row < column) return [high + first + low + first];
    const seconds = row === column ? SUITS.slice(at + 1) : SUITS.filter((suit) => suit !== first);
    return seconds.map((second) => high + first + low + second);
  });
  const suitedness = row < column ? "s" : "o";
  return { name: high + low + (row === column ? "" : suitedness), row, column, combos };
}

/**
 * A cell with the higher pairs, or with the higher kickers under the same top card.
 * @param {HandClass} cell
 */
export function andBetter({ row, column }) {
  return CLASSES.filter((other) => {
    if (row === column) return other.row === other.column && other.row <= row;
    if (row < column) return other.row === row && other.column > row && other.column <= column;
    return other.column === column && other.row > column && other.row <= row;
  });
}

/**
 * How full to draw a cell, from 0 to 1.
 * @param {HandClass} cell
 * @param {Weights} weights
 */
export function fullness({ combos }, weights) {
  return combos.reduce((sum, combo) => sum + (weights[combo] ?? 0), 0) / combos.length;
}

/**
 * Spell out what is painted, for the server to shorten.
 * @param {Weights} weights
 */
export function spellOut(weights) {
  /** @param {string} name @param {number} [weight] */
  const term = (name, weight) => (weight ? [weight === 1 ? name : `${name}:${weight}`] : []);
  const terms = CLASSES.flatMap(({ name, combos }) =>
    combos.every((combo) => weights[combo] === weights[combos[0]])
      ? term(name, weights[combos[0]])
      : combos.flatMap((combo) => term(combo, weights[combo])),
  );
  return terms.join(",");
}

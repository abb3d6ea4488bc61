/** Chips as text, with enough decimals that a small amount never reads as none. */

import { number, signed } from "../../ui/format.js";

/** Two decimals, or two figures of an amount below 0.1. @param {number | null} amount */
export function decimalsOf(amount) {
  const size = Math.abs(amount ?? 0);
  return size < 1e-7 ? 2 : Math.max(2, 1 - Math.floor(Math.log10(size)));
}

/** "1,200", "0.035". @param {number | null} amount */
export const chips = (amount) => number(amount, decimalsOf(amount));

/** "+19.94", "−0.0042". @param {number | null} amount */
export const worth = (amount) => signed(amount, decimalsOf(amount));

/** An amount for a field, without the last digits that binary fractions leave. @param {number} amount */
export const typed = (amount) => String(Number(amount.toPrecision(12)));

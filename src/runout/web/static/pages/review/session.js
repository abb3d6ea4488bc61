/** The engine's answers, and how their amounts are written. Amounts come as decimal strings. */

import { number } from "../../ui/format.js";
import { decimalsOf } from "../shared/amounts.js";
import { gain } from "../shared/explanation.js";

/** @import { Answer } from "../../api/client.js" */
/** @typedef {Hand["players"][number]} Player */
/** @typedef {Hand["steps"][number]} Step */
/** @typedef {Hand["decisions"][number]} Decision */
/** @typedef {Answer<"hand">} Replay */
/** @typedef {Replay["hand"]} Hand */
/** @typedef {Replay["turns"][number]} Turn */
/** @typedef {Replay["frames"][number]} Frame */
/** @typedef {Stats["skipped"][number]} Skip */
/** @typedef {Group["vpip"]} Frequency */
/** @typedef {Stats["groups"][number]} Group */
/** @typedef {Stats["opening_ranges"][number]} Opens */
/** @typedef {Answer<"stats">} Stats */
/** @typedef {List["hands"][number]} Listed */
/** @typedef {Answer<"hands">} List */
/** @typedef {Answer<"winnings">} Graph */
/** @typedef {Answer<"marked-hands">} MarkedList */
/** @typedef {Answer<"mark">} Marks */
/** @typedef {Marks["leaks"][number]} Leak */

/**
 * Round as the engine's sentences do, in which an exact half goes to the even digit: 2.25 is 2.2.
 * @param {number} value @param {number} digits
 */
export function rounded(value, digits) {
  const isExactHalf = (value * 2 ** (digits + 1)) % 2 === 1;
  const scale = 10 ** digits;
  return isExactHalf ? (2 * Math.round((value * scale) / 2)) / scale : Number(value.toFixed(digits));
}

/** EV lost, with no more digits than a mark can bear. @param {number} bigBlinds */
export function lost(bigBlinds) {
  const digits = bigBlinds >= 10 || bigBlinds === 0 ? 0 : bigBlinds >= 1 ? 1 : 2;
  return number(rounded(bigBlinds, digits), digits, digits);
}

/** Whole amounts stay whole, and the rest show their cents. @param {string | null} amount */
export function money(amount) {
  return amount === null ? "–" : number(Number(amount), 2, Number.isInteger(Number(amount)) ? 0 : 2);
}

/** Large results, which are mostly chips, need no cents, and less than a cent is not none. @param {number} amount */
export function digitsOf(amount) {
  if (Math.abs(amount) < 0.005) return decimalsOf(amount);
  return Math.abs(amount) < 10_000 ? 2 : 0;
}

/** @param {number | null} hours */
export function duration(hours) {
  if (hours === null) return "–";
  const minutes = Math.round(60 * hours);
  return `${number(Math.floor(minutes / 60))}h\u00a0${String(minutes % 60).padStart(2, "0")}m`;
}

/** @param {Group} group */
export function hourlyRate({ hourly_rate: rate, hourly_rate_bb: bigBlinds, in_big_blinds: inBigBlinds }) {
  if (rate === null) return "–";
  return inBigBlinds ? [gain(bigBlinds, 1), "\u00a0bb"] : gain(rate, 2);
}

/** @param {string | null} amount */
export function won(amount) {
  return gain(amount === null ? null : Number(amount), digitsOf(Number(amount)));
}

/**
 * A result in the unit that adds up: big blinds where a chip is not worth the same in every hand.
 * @param {Group | Listed} hands
 * @param {"net" | "adjusted_net"} key
 */
export function headline(hands, key) {
  const bigBlinds = hands[`${key}_bb`];
  return hands.in_big_blinds && bigBlinds !== null ? [gain(bigBlinds, 1), "\u00a0bb"] : won(hands[key]);
}

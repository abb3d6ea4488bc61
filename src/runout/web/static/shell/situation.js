/** A situation is all that one page hands to another. docs/web.md describes each field. */

import { percent } from "../ui/format.js";

/** @import { State } from "./pages.js" */

/**
 * Amounts and cards are text, as they were typed. What is left out is not known.
 * @typedef {object} Situation
 * @property {Seat[]} [seats] in the order that they act, where that is known
 * @property {number} [hero] the seat whose decision it is, from 0
 * @property {number} [villain]
 * @property {number} [focus] the seat whose range is studied
 * @property {number} [aggressor] the seat that raised last before this street
 * @property {string} [street] where there is no board to tell it
 * @property {string} [board]
 * @property {string} [game] where it is not Hold'em
 * @property {string} [second_board] empty to run it twice
 * @property {string} [dead]
 * @property {string} [blinds]
 * @property {string} [ante]
 * @property {string} [big_blind_ante]
 * @property {string} [rake]
 * @property {string} [rake_cap]
 * @property {string} [pot] as this street began
 * @property {string} [stack] the effective stack then
 * @property {string[]} [line] this street's actions before the decision
 * @property {string} [played] what the hero then did
 * @property {string} [opponents] how many, where there are no seats to count
 * @property {string} [kept_hand] the key of a hand in the database
 * @property {string} [history] a hand's text
 * @property {string} [player] the hero's name in it
 * @property {string} [step] the step of that hand to show
 * @property {string} [leak] whose mistakes to practise: its id, or "all"
 * @property {string} [held] the handles of hands that are not kept, with commas between
 * @property {string} [kept] "no" leaves the kept hands out
 * @property {string} [hero_name] whose hands they are
 * @property {Price} [price]
 * @property {Texts<"bets" | "raises" | "reraises" | "leads" | "aggressor" | "most_raises" | "all_in" | "all_in_threshold" | "method" | "accuracy">} [sizes] those of a solver's tree
 * @property {string} [opens] the sizes of a first raise before the flop
 * @property {string[]} [locks] on a solver's tree, each as a sentence
 * @property {Record<string, string>} [decision] what the hero really did here, as the library takes it to mark again
 * @property {Prizes} [prizes] with no payouts, chips alone count
 * @property {Texts<"stacks" | "bounties">} [lists] one amount for each seat, in a text that is still to be read
 * @property {Texts<"equity" | "outs" | "unseen" | "to_come" | "folds" | "lead">} [chance]
 * @property {Texts<"win_rate" | "sd" | "hands" | "entrants" | "buy_in" | "fee" | "roi">} [results]
 * @property {Record<string, Partial<State>>} [notes] by page: what that page alone reads, should the situation come back
 */
/** @template {string} K @typedef {Partial<Record<K, string>>} Texts */
/** @typedef {Texts<"cards" | "range" | "stack" | "bounty" | "position">} Seat */
/** @typedef {Texts<"pot" | "bet" | "total_pot" | "to_call" | "posted" | "stack" | "raise_to" | "min_raise"> & {can_check?: boolean}} Price */
/** @typedef {Texts<"payouts" | "prize_pool" | "players_left" | "average_stack" | "average_bounty"> & {progressive?: boolean, guessed?: boolean}} Prizes */

const SEAT_NUMBERS = ["hero", "villain", "focus", "aggressor"];
const CHANCES = ["equity", "folds"];
const SWITCHES = ["can_check", "progressive", "guessed"];
const RECORDS = ["price", "sizes", "prizes", "lists", "chance", "results", "decision"];

/** @param {Situation} situation */
export function writeSituation(situation) {
  return JSON.stringify(situation, (_, value) => value ?? undefined);
}

/**
 * Read JSON, in which Python may have left nulls and numbers. Throws if it is no situation.
 * @param {string} text
 * @returns {Situation}
 */
export function readSituation(text) {
  const situation = JSON.parse(text, (key, value) => {
    if (typeof value !== "number" || SEAT_NUMBERS.includes(key)) return value ?? undefined;
    return CHANCES.includes(key) ? percent(value, 4) : String(value);
  });
  if (!isRecord(situation) || !Object.entries(situation).every(isSound))
    throw new SyntaxError("not a situation");
  return situation;
}

/** A situation that came in one of the engine's answers. @param {object} answer */
export function situationIn(answer) {
  return readSituation(JSON.stringify(answer));
}

/** @param {[string, unknown]} field @returns {boolean} */
function isSound([key, value]) {
  const isFlat = (/** @type {unknown} */ part) =>
    isRecord(part) &&
    Object.entries(part).every(([name, text]) => typeof text === "string" || SWITCHES.includes(name));
  if (SEAT_NUMBERS.includes(key)) return Number.isInteger(value);
  if (RECORDS.includes(key)) return isFlat(value);
  if (key === "seats") return Array.isArray(value) && [...value].every(isFlat);
  if (key === "line" || key === "locks")
    return Array.isArray(value) && [...value].every((text) => typeof text === "string");
  return key === "notes" ? isRecord(value) : typeof value === "string";
}

/** @param {unknown} value @returns {value is object} */
function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The seat's cards where they are known, and else its range. @param {Seat} [seat] */
export function holding(seat) {
  return seat?.cards ?? seat?.range;
}

/** @param {Situation} situation @param {"hero" | "villain"} role @returns {Seat} */
export function seatOf({ seats = [], hero = 0, villain = hero === 0 ? 1 : 0 }, role) {
  return seats[role === "hero" ? hero : villain] ?? {};
}

/**
 * A page that shows only part of a situation keeps the rest in its address, to hand it on.
 * @param {{carried: string}} state
 * @returns {Situation}
 */
export function carriedBy({ carried }) {
  try {
    return readSituation(carried);
  } catch {
    return {};
  }
}

/** The text for `carriedBy`. @param {Situation} rest */
export function toCarry(rest) {
  const text = writeSituation(rest);
  return text === "{}" ? "" : text;
}

/**
 * @template {object} T
 * @template {keyof T} K
 * @param {T} values
 * @param {readonly K[]} keys
 */
export function pick(values, keys) {
  return /** @type {Pick<T, K>} */ (Object.fromEntries(keys.map((key) => [key, values[key]])));
}

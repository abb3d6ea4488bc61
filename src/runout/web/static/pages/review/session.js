/** A review's answer, and the part of it that is in one currency. Amounts are decimal strings. */

import { number } from "../../ui/format.js";
import { decimalsOf } from "../shared/amounts.js";
import { gain } from "../shared/explanation.js";

/** @typedef {{name: string, seat: number, stack: string | null, cards: string | null, net: string, equity: number | null}} Player */
/** @typedef {{street: string, player: string | null, action: string, amount: string, total: string, pot: string, stack: string | null}} Step */
/**
 * @typedef {Record<"opponents" | "villains" | "stacks", string[]>
 *   & Record<"total_pot" | "to_call" | "posted" | "dead_money", string>
 *   & Record<"stack" | "raise_to", string | null>} Situation
 */
/**
 * @typedef {{kind: "faced" | "made", step: number, against: string[], outs: string[] | null, situation: Situation}
 *   & Record<"street" | "action" | "board" | "pot" | "bet", string>
 *   & Record<"stack" | "ev", string | null>
 *   & Record<"equity_needed" | "folds_needed" | "equity", number | null>} Decision
 */
/**
 * @typedef {{line: number, button: number | null, boards: string[], notices: string[]}
 *   & {players: Player[], steps: Step[], decisions: Decision[]}
 *   & Record<"file" | "currency" | "small_blind" | "big_blind" | "board" | "pot", string>
 *   & Record<"id" | "time" | "all_in" | "hero" | "cards" | "net" | "adjusted_net", string | null>} Hand
 */
/** @typedef {{hand: number, cards: string | null, amount: string, decision: Decision | null}} Highlight */
/**
 * @typedef {{hands: number, tournament: boolean, win_rate: number, adjusted_win_rate: number}
 *   & Record<"currency" | "net" | "adjusted_net" | "rake_paid", string>
 *   & Record<"sd" | "margin" | "adjusted_sd" | "adjusted_margin", number | null>
 *   & Record<"largest_pots" | "luck_swings" | "worst_calls", Highlight[]>} Total
 */
/**
 * @typedef {object} Review
 * @property {Hand[]} hands
 * @property {{file: string, line: number, reason: string}[]} skipped
 * @property {number} duplicates
 * @property {string[]} heroes
 * @property {Total[]} totals
 * @property {string[]} notices
 */

/**
 * @typedef {object} Session
 * @property {Review} review
 * @property {Total | undefined} total none if no hand has a hero
 * @property {number[]} hands places in the review's hands, oldest first
 */

/** @type {WeakMap<Review | Total, Session>} */
const sessions = new WeakMap();

/**
 * The same review and currency always give the same object.
 * @param {Review} review
 * @param {string} currency
 */
export function sessionOf(review, currency) {
  const total = review.totals.find((each) => each.currency === currency) ?? review.totals.at(0);
  const known = sessions.get(total ?? review);
  if (known) return known;
  const time = (/** @type {number} */ at) => review.hands[at].time ?? "";
  const hands = [...review.hands.keys()]
    .filter(
      (at) => !total || (review.hands[at].currency === total.currency && review.hands[at].hero !== null),
    )
    .sort((a, b) => Number(time(a) > time(b)) - Number(time(a) < time(b)));
  const session = { review, total, hands };
  sessions.set(total ?? review, session);
  return session;
}

/**
 * The place of the hand that the state names, or else of the one with the most to tell.
 * @param {Session} session
 * @param {string} named
 */
export function openHand({ review, total, hands }, named) {
  if (review.hands[Number(named) - 1]) return Number(named) - 1;
  return (total?.luck_swings[0] ?? total?.largest_pots[0])?.hand ?? hands[0];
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

/** @param {string | null} amount */
export function won(amount) {
  return gain(amount === null ? null : Number(amount), digitsOf(Number(amount)));
}

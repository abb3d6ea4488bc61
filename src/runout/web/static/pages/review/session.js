/** The engine's answers, and how their amounts are written. Amounts come as decimal strings. */

import { number } from "../../ui/format.js";
import { decimalsOf } from "../shared/amounts.js";
import { gain } from "../shared/explanation.js";

/** @typedef {{name: string, seat: number, stack: string | null, cards: string | null, net: string, equity: number | null, bounty: string | null}} Player */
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
/** @typedef {{hands: Hand[], skipped: Skip[]}} Review */
/** @typedef {{file: string, line: number, reason: string}} Skip */
/** @typedef {{made: number, opportunities: number}} Frequency */
/**
 * @typedef {Record<"hands" | "win_rate" | "adjusted_win_rate", number>
 *   & Record<"name" | "currency" | "net" | "adjusted_net" | "showdown_net" | "non_showdown_net" | "rake_paid", string>
 *   & Record<"sd" | "margin" | "adjusted_margin", number | null>
 *   & Record<"small_sample" | "beyond_margin" | "tournament", boolean>
 *   & Record<keyof typeof import("./names.js").STATISTICS, Frequency>
 *   & {few_opportunities: string[]}} Group
 */
/**
 * @typedef {Frequency & {position: string, text: string, share: number, unseen: number, small_sample: boolean}} Opens
 */
/**
 * @typedef {Record<"groups" | "totals", Group[]>
 *   & Record<"currencies" | "heroes" | "notices", string[]>
 *   & Record<"hand_count" | "stored" | "unstored" | "duplicates" | "unread_files", number>
 *   & {by: string | null, opening_ranges: Opens[], skipped: Skip[]}} Stats
 */
/**
 * @typedef {Record<"key" | "board" | "pot", string>
 *   & Record<"id" | "time" | "position" | "cards" | "net" | "adjusted_net", string | null>
 *   & {pot_bb: number, luck_bb: number | null}} Listed
 */
/** @typedef {{hands: Listed[], start: number, hand_count: number}} List */
/** @typedef {Record<"hands" | "net" | "adjusted_net" | "showdown_net" | "non_showdown_net", number[]>} Graph */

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

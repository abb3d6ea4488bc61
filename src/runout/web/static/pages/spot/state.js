/** What the Spot page holds, and the question that it asks. */

import { orRandom } from "../../cards/hand-field.js";
import { filledIn } from "../../forms/live-answer.js";
import { NO_RAKE } from "../shared/extras.js";
import { byTotal, HALF_POT, priceOf } from "../shared/price.js";

export const blank = {
  hand: "",
  villain: "random",
  board: "",
  dead: "",
  ...HALF_POT,
  posted: "",
  can_check: "no",
  stack: "",
  raise_to: "",
  /** How the villain meets a raise: with one "range", with "ranges" for `sizes`, or by a "frequency". */
  folds_by: "range",
  continue_range: "",
  sizes: [""],
  ranges: [""],
  fold_frequency: "",
  next_bet: "",
  ...NO_RAKE,
};

export const example = {
  ...blank,
  hand: "9h8h",
  villain: "AK,KQ,KJs,77,22,QQ,JJ,TT,AhQh,AhJh,QhJh",
  board: "Kh7h2c",
  stack: "300",
  raise_to: "300",
  continue_range: "AK,KQ,77,22,AhQh,AhJh",
  fold_frequency: "40%",
};

export const addedKeys = ["price_by", "total_pot", "to_call", "posted", "can_check", "sizes", "ranges"];

/** @typedef {typeof example} SpotState */
/** @typedef {import("../../shell/pages.js").Page<SpotState>} SpotPage */

/**
 * The example's continuing range is a read on its own villain and board, so it goes when either does.
 * @param {Partial<SpotState>} change
 * @param {SpotState} before
 */
export function outdated(change, before) {
  const { villain = before.villain, board = before.board } = change;
  if (villain === before.villain && board === before.board) return undefined;
  const own = (/** @type {string} */ range) => (range === example.continue_range ? "" : range);
  return { continue_range: own(before.continue_range), ranges: before.ranges.map(own) };
}

/** Whether a check is in doubt: before the flop, with no bet given. @param {SpotState} state */
export function opensPreflop(state) {
  return !state.board.trim() && !byTotal(state) && ["", "0"].includes(state.bet.trim());
}

/** The rows that have a size. @param {SpotState} state */
export function sizedRows({ sizes }) {
  return [...sizes.keys()].filter((row) => sizes[row].trim());
}

/** @param {SpotState} state */
function raisesOf(state) {
  const { folds_by: by, raise_to, continue_range, fold_frequency, sizes, ranges } = state;
  if (by !== "ranges") {
    return raise_to.trim() && { raise_to, ...(by === "frequency" ? { fold_frequency } : { continue_range }) };
  }
  const rows = sizedRows(state);
  const continuing = rows.map((row) => orRandom(ranges[row] ?? ""));
  return { raise_to: rows.map((row) => sizes[row]), continue_range: continuing };
}

/** @param {SpotState} state */
export function request(state) {
  const { hand, villain, board, dead, stack, posted, next_bet, rake, rake_cap } = state;
  return {
    hand,
    villain,
    ...priceOf(state),
    ...filledIn({ board, dead, stack, next_bet, rake, rake_cap, ...raisesOf(state) }),
    ...(byTotal(state) && filledIn({ posted })),
    can_check: opensPreflop(state) && state.can_check === "yes",
    skip_illegal: true,
  };
}

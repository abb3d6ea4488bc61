/** What the Spot page holds, and the question that it asks. */

import { orRandom } from "../../cards/hand-field.js";
import { filledIn } from "../../forms/live-answer.js";
import { holding, pick, seatOf } from "../../shell/situation.js";
import { typed } from "../shared/amounts.js";
import { NO_RAKE } from "../shared/extras.js";
import { byTotal, priceOf } from "../shared/price.js";
import { givePrice, NO_PRICE, RAKE, takePrice } from "../shared/situations.js";

/** @import { Gaps } from "../../shell/gaps.js" */
/** @import { Situation } from "../../shell/situation.js" */

export const defaults = {
  hand: "",
  villain: "random",
  board: "",
  dead: "",
  ...NO_PRICE,
  posted: "",
  min_raise: "",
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
  detail: "",
};

/** How the player reads the villain, which no other page has a place for. */
const READS = /** @type {const} */ ([
  "folds_by",
  "continue_range",
  "sizes",
  "ranges",
  "fold_frequency",
  "next_bet",
]);

/** @type {Situation} */
export const example = {
  seats: [{ cards: "9h8h" }, { range: "AK,KQ,KJs,77,22,QQ,JJ,TT,AhQh,AhJh,QhJh" }],
  board: "Kh7h2c",
  price: { pot: "100", bet: "50", stack: "300", raise_to: "300" },
  notes: { spot: { continue_range: "AK,KQ,77,22,AhQh,AhJh", fold_frequency: "40%" } },
};

/** @typedef {typeof defaults} SpotState */
/** @typedef {import("../../shell/pages.js").Page<SpotState>} SpotPage */

/** Stacks with no price are an all-in. @param {Situation} given @param {Gaps<SpotState>} gaps */
export async function take(given, gaps) {
  const situation = { ...given, price: given.price ?? (await allInPrice(given, gaps)) };
  const { price = {}, board, dead, notes } = situation;
  const villain = holding(seatOf(situation, "villain"));
  return {
    ...notes?.spot,
    hand: seatOf(situation, "hero").cards,
    ...(villain === undefined ? gaps.example({ villain: "random" }) : { villain }),
    board,
    dead,
    ...takePrice(situation, gaps),
    posted: price.pot === undefined ? price.posted : "",
    stack: price.stack ?? situation.stack,
    raise_to: price.raise_to,
    min_raise: price.min_raise,
    can_check: price.can_check ? "yes" : "no",
    ...pick(situation, RAKE),
  };
}

/** @param {Situation} situation @param {Gaps<SpotState>} gaps @returns {Promise<Situation["price"]>} */
async function allInPrice({ seats = [], pot }, gaps) {
  const stacks = seats.map(({ stack = "" }) => stack);
  const allIn = stacks.length > 0 && stacks.every(Boolean) && (await gaps.ask("all-in-bet", { stacks }));
  return allIn ? { pot: pot || "0", bet: typed(allIn.bet), stack: typed(allIn.bet) } : undefined;
}

/** @param {SpotState} state @returns {Situation} */
export function give(state) {
  const { hand, villain, board, dead, stack, raise_to, posted, min_raise } = state;
  const can_check = state.can_check === "yes";
  return {
    seats: [{ cards: hand }, { range: villain }],
    hero: 0,
    villain: 1,
    board,
    dead,
    price: { ...givePrice(state), ...(byTotal(state) && { posted, min_raise }), stack, raise_to, can_check },
    ...pick(state, RAKE),
    notes: { spot: pick(state, READS) },
  };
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
  const { hand, villain, board, dead, stack, posted, min_raise, next_bet, rake, rake_cap } = state;
  return {
    hand,
    villain,
    ...priceOf(state),
    ...filledIn({ board, dead, stack, next_bet, rake, rake_cap, ...raisesOf(state) }),
    ...(byTotal(state) && filledIn({ posted, min_raise })),
    can_check: opensPreflop(state) && state.can_check === "yes",
  };
}

/** What the Pot odds page holds. */

import { pick, seatOf } from "../../shell/situation.js";
import { NO_RAKE } from "../shared/extras.js";
import { givePrice, NO_PRICE, RAKE, takePrice } from "../shared/situations.js";

/** @import { Gaps } from "../../shell/gaps.js" */
/** @import { Situation } from "../../shell/situation.js" */

export const defaults = {
  ...NO_PRICE,
  /** Where the chance to win comes from: a "count" of outs, "cards", or an "equity". */
  outs_by: "count",
  outs: "",
  to_come: "2",
  unseen: "",
  /** "table" while the outs and the unseen cards are those that the Table page counted. */
  brought: "",
  hand: "",
  board: "",
  /** The groups of outs that the player has ticked, and those unticked, against the usual choice. */
  ticked: [""],
  unticked: [""],
  equity: "",
  callers: "",
  stack: "",
  implied: "",
  beaten: "",
  reverse_implied: "",
  ...NO_RAKE,
  game: "holdem",
  detail: "",
};

/** @type {Situation} */
export const example = {
  seats: [{ cards: "9h8h" }],
  board: "Kh7h2c",
  price: { pot: "100", bet: "50" },
  chance: { outs: "9" },
};

/** @typedef {typeof defaults} PotOddsState */
/** @typedef {import("../../shell/pages.js").Page<PotOddsState>} PotOddsPage */

/** @param {Situation} situation @param {Gaps<PotOddsState>} gaps */
export function take(situation, gaps) {
  const { chance = {}, price, board, notes } = situation;
  return {
    ...takePrice(situation, gaps),
    stack: price?.stack,
    outs_by: chance.equity ? "equity" : "count",
    ...pick(chance, ["outs", "to_come", "unseen", "equity"]),
    brought: chance.unseen ? "table" : "",
    hand: seatOf(situation, "hero").cards,
    board,
    game: situation.game,
    ...pick(situation, RAKE),
    ...notes?.["pot-odds"],
  };
}

/** @param {PotOddsState} state @returns {Situation} */
export function give(state) {
  const reads = pick(state, [
    "outs_by",
    "ticked",
    "unticked",
    "callers",
    "implied",
    "beaten",
    "reverse_implied",
  ]);
  return {
    seats: [{ cards: state.hand }],
    board: state.board,
    ...(state.game !== "holdem" && { game: state.game }),
    price: { ...givePrice(state), stack: state.stack },
    chance: pick(state, ["outs", "to_come", "unseen", "equity"]),
    ...pick(state, RAKE),
    notes: { "pot-odds": { ...reads, brought: state.brought } },
  };
}

/**
 * Some keys only qualify another. The table's unseen cards go with its outs.
 * A total pot has the callers' chips in it already.
 * @param {Partial<PotOddsState>} change
 * @param {PotOddsState} before
 */
export function keepInStep(change, before) {
  if (change.price_by === "total") return { callers: "" };
  if (!before.brought || "brought" in change) return undefined;
  if ("unseen" in change) return { brought: "" };
  return "outs" in change || "to_come" in change ? { brought: "", unseen: "" } : undefined;
}

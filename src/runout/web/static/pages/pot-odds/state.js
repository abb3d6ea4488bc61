/** What the Pot odds page holds. */

import { NO_RAKE } from "../shared/extras.js";
import { HALF_POT } from "../shared/price.js";

export const blank = {
  ...HALF_POT,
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
};

export const example = { ...blank, outs: "9", hand: "9h8h", board: "Kh7h2c" };

export const addedKeys = [
  ...["price_by", "total_pot", "to_call", "outs_by", "brought"],
  ...["hand", "board", "ticked", "unticked", "equity"],
];

/** @typedef {typeof example} PotOddsState */
/** @typedef {import("../../shell/pages.js").Page<PotOddsState>} PotOddsPage */

/**
 * What an edit outdates. The table's unseen cards go with its outs, and ticks with their cards.
 * A total pot has the callers' chips in it already.
 * @param {Partial<PotOddsState>} change
 * @param {PotOddsState} before
 */
export function outdated(change, before) {
  if ("hand" in change || "board" in change) return { ticked: blank.ticked, unticked: blank.unticked };
  if (change.price_by === "total") return { callers: "" };
  if (!before.brought || "brought" in change) return undefined;
  if ("unseen" in change) return { brought: "" };
  return "outs" in change || "to_come" in change ? { brought: "", unseen: "" } : undefined;
}

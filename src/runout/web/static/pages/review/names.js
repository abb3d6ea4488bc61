/** The statistics, groups and filters, in a player's words. */

/** Each statistic's name, and what it counts. */
export const STATISTICS = {
  vpip: ["VPIP", "called or raised before the flop"],
  pfr: ["PFR", "raised before the flop"],
  raise_first_in: ["Raise first in", "when it was folded to you"],
  three_bet: ["3-bet", "re-raised a first raise"],
  fold_to_three_bet: ["Fold to 3-bet", "after you raised first"],
  steal: ["Steal", "raised first from CO, BTN or SB"],
  fold_to_steal: ["Fold to steal", "from a blind"],
  saw_flop: ["Saw flop", "of all hands"],
  c_bet: ["C-bet", "bet the flop as the last raiser"],
  fold_to_c_bet: ["Fold to c-bet", "on the flop"],
  went_to_showdown: ["Went to showdown", "when you saw a flop"],
  won_at_showdown: ["Won at showdown", "any part of the pot"],
  won_when_saw_flop: ["Won when saw flop", "any part of the pot"],
  aggression: ["Aggression", "bets and raises after the flop, checks aside"],
};

export const GROUPINGS = {
  position: "Position",
  hand: "Starting hand",
  pot_type: "Pot type",
  stake: "Stake",
  site: "Site",
  month: "Month",
  opponent: "Opponent",
};

const NAMES = new Map([
  ...Object.entries(GROUPINGS),
  ...Object.entries(STATISTICS).map(([key, [name]]) => /** @type {const} */ ([key, name])),
  ["showdown", "Showdown"],
  ["all_in", "All-in"],
  ["raked", "Paid rake"],
]);
export const OUTCOMES = { made: "Yes", missed: "No", opportunity: "Either" };

/** @param {string} key */
export function nameOf(key) {
  return NAMES.get(key) ?? key;
}

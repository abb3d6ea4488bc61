/** What the Bankroll page holds. */

/** @import { Gaps } from "../../shell/gaps.js" */
/** @import { Situation } from "../../shell/situation.js" */

export const defaults = {
  /** "cash" or "tournaments". */
  view: "cash",
  win_rate: "",
  sd: "",
  measured_hands: "",
  bankroll: "",
  risk: "",
  hands: "",
  entrants: "500",
  buy_in: "10",
  fee: "1",
  roi: "20%",
  payouts: "",
  /** The bankroll for tournaments, which is in money. */
  funds: "",
  tournaments: "",
  detail: "",
};

/** @type {Situation} */
export const example = {
  results: { win_rate: "5", sd: "100" },
  notes: { bankroll: { bankroll: "3000", risk: "1%", hands: "100000" } },
};

/** Results say nothing of the player's money and plans, so those stay. @param {Situation} situation @param {Gaps<typeof defaults>} gaps */
export function take({ results = {}, notes }, gaps) {
  const plans = notes?.bankroll ?? gaps.kept(["bankroll", "risk", "hands", "funds", "tournaments"]);
  const { win_rate, sd, hands, entrants, buy_in, fee, roi } = results;
  if (!entrants) return { ...plans, win_rate, sd, measured_hands: hands };
  const cash = gaps.kept(["win_rate", "sd", "measured_hands"]);
  return {
    ...plans,
    ...cash,
    view: "tournaments",
    entrants,
    buy_in,
    fee,
    ...(roi ? { roi } : gaps.example({ roi: "10%" })),
  };
}

/** @param {typeof defaults} state @returns {Situation} */
export function give({ win_rate, sd, measured_hands: hands, ...plans }) {
  return { results: { win_rate, sd, hands }, notes: { bankroll: plans } };
}

/** The answer to `pot-odds`: the price, the verdict, and the two tables. */

import { dataTable, panel, stat } from "../../ui/blocks.js";
import { h } from "../../ui/dom.js";
import { capitalised, counted, number, percent } from "../../ui/format.js";
import { chips, worth } from "../shared/amounts.js";
import { evByBetPanel } from "../shared/ev-by-bet.js";
import { conclusionLine, gain, gauge, toneOf, workingPanel } from "../shared/explanation.js";
import { hint, stats } from "../shared/layout.js";
import { byTotal } from "../shared/price.js";

/** @import { Answer } from "../../api/client.js" */
/** @typedef {PotOdds["tables"]["bet_sizes"][number]} BetSize */
/** @typedef {PotOdds["tables"]["outs"][number]} OutsRow */
/** @typedef {Answer<"pot-odds">} PotOdds */

/** @param {PotOdds} answer */
export const verdictTone = (answer) =>
  answer.verdict === null && answer.ev !== null ? "warn" : toneOf(answer.ev);

const NO_BET = "A total pot does not say what the bet was. Enter the pot and the bet to see other sizes.";

/** @type {import("../shared/calculator.js").Detail<PotOdds, import("./state.js").PotOddsState>[]} */
export const DETAILS = [
  ["", "The working", workingPanel],
  [
    "bets",
    "Other bet sizes",
    (answer, state) =>
      byTotal(state) ? panel("Other bet sizes", hint(NO_BET)) : [evByBetPanel(answer), betSizes(answer)],
  ],
  ["outs", "Chance to hit", outsTable],
];

/** @param {PotOdds} answer */
export function pricePanel(answer) {
  const { equity, ev, outs, verdict, counts_later_chips: later } = answer;
  const { rule_of_thumb: rule, adjusted_rule: adjusted } = answer;
  const tone = verdictTone(answer);
  const need = answer.break_even_equity ?? Infinity;
  const countsOuts = outs !== null || equity === null;
  /** @param {string} words @param {number | null} fewest */
  const orOuts = (words, fewest) =>
    countsOuts && fewest !== null ? `${words}, or ${counted(fewest, "out")}` : words;
  const odds = orOuts(`${number(answer.odds)} to 1`, answer.direct_outs_needed);
  return panel(
    "The price",
    stats(
      later
        ? stat("Needed with later chips", need > 1 ? "None is enough" : percent(need), {
            large: true,
            note: orOuts("to break even", answer.outs_needed),
          })
        : stat("Equity needed", percent(answer.equity_needed), { large: true, note: odds }),
      verdict !== null && [
        stat("Verdict", capitalised(verdict), { tone, note: `${chips(answer.call)} to call` }),
        stat("EV of the call", worth(ev), { tone, note: "against folding" }),
      ],
      outs !== null && [
        stat("Exact equity", percent(equity), { note: `${counted(outs, "out")} in ${answer.unseen} cards` }),
        answer.to_come === 2 &&
          stat("Next card alone", percent(answer.next_card_equity), {
            note: `a call is then worth ${worth(answer.next_card_ev)}`,
          }),
        stat(`Rule of ${2 * answer.to_come}`, percent(rule, 0), {
          note: adjusted === rule ? "a quick guess" : `${percent(adjusted, 0)} adjusted`,
        }),
      ],
      answer.pot_limit_raise !== null &&
        stat("Pot-limit raise", chips(answer.pot_limit_raise), { note: "the most that you may put in now" }),
      later && stat("Equity needed", percent(answer.equity_needed), { note: `without later chips: ${odds}` }),
    ),
    need <= 1 && gauge({ have: equity, need, tone }),
    conclusionLine(tone, answer.conclusion),
  );
}

/** @param {PotOdds} answer */
function betSizes({ tables, to_call: bet, ev }) {
  const label = `Bets into a pot of ${chips(tables.pot)}`;
  const table = dataTable({
    label,
    columns: ["Of the pot", "Bet", "Odds", "Equity needed", ...(ev === null ? [] : ["EV of a call"])],
    rows: tables.bet_sizes.map((size) => [
      percent(size.pot_share, 0),
      chips(size.bet),
      `${number(size.odds)} to 1`,
      percent(size.equity_needed),
      ...(ev === null ? [] : [gain(size.ev)]),
    ]),
    current: tables.bet_sizes.findIndex((size) => size.bet === bet),
  });
  return panel(label, table);
}

/** @param {PotOdds} answer */
function outsTable({ tables, outs }) {
  const rows = tables.outs.filter((row) => row.draw || row.outs === outs);
  const table = dataTable({
    label: "The chance to hit",
    columns: ["Outs", "From the flop", "Rule of 4", "From the turn", "Rule of 2"],
    rows: rows.map((row) => [
      [h("span", { class: "count" }, row.outs), h("span", { class: "muted roomy" }, row.draw)],
      percent(row.two_to_come),
      percent(row.rule_of_4, 0),
      percent(row.one_to_come),
      percent(row.rule_of_2, 0),
    ]),
    current: rows.findIndex((row) => row.outs === outs),
  });
  return panel("The chance to hit", table);
}

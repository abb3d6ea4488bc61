/** The price of a call, against the chance to hit. */

import { Form } from "../../forms/form.js";
import { filledIn } from "../../forms/live-answer.js";
import { guide, panel } from "../../ui/blocks.js";
import { calculator } from "../shared/calculator.js";
import { extras, NO_RAKE, rakeExtras } from "../shared/extras.js";
import { fields } from "../shared/layout.js";
import { showAnswer } from "./answer.js";
import { outsFromTable } from "./from-table.js";

/** @import { Page } from "../../shell/pages.js" */

export { stylesheet } from "../shared/calculator.js";

export const example = {
  pot: "100",
  bet: "50",
  outs: "9",
  to_come: "2",
  unseen: "",
  callers: "",
  stack: "",
  implied: "",
  beaten: "",
  reverse_implied: "",
  ...NO_RAKE,
};

const GUIDE = {
  "How to read it": [
    "The large number is the share of the final pot that your call puts in. Win more often than that, and the call makes money.",
    "EV is the average gain of calling over folding. Chips that you put in earlier belong to the pot now.",
  ],
  "Common mistakes": [
    "Adding the bet to the pot yourself. Enter the pot as it was before the bet.",
    "Counting two cards to come when the turn will bring another bet. Unless someone is all-in, a flop call buys one card.",
    "Counting an out that gives your opponent a better hand, or counting a card for both of two draws.",
  ],
  Limits: [
    "Outs say nothing of what the other player holds. The Spot page counts them against a real range, and weighs a raise too.",
    "In a tournament, chips are not money. See the Tournament page.",
  ],
};

/** @param {Page<typeof example>} page */
export function mount(page) {
  const form = new Form(page);
  const streets = /** @type {const} */ ([
    ["2", "Turn and river"],
    ["1", "One card"],
  ]);
  const inputs = panel(
    "The bet you face",
    fields(
      form.text("pot", { label: "Pot before the bet" }),
      form.text("bet", { label: "Bet", placeholder: "50, or 50%" }),
      form.text("outs", { label: "Outs", placeholder: "Optional" }),
      form.text("unseen", { label: "Unseen cards", placeholder: "47, or 46" }),
      form.choice("to_come", { label: "Cards to come", choices: streets, wide: true }),
    ),
    outsFromTable(page),
    extras(
      page,
      "Implied odds and callers",
      ["stack", "implied", "beaten", "reverse_implied", "callers"],
      fields(
        form.text("implied", { label: "Won later on a hit", placeholder: "0" }),
        form.text("stack", { label: "Effective stack", placeholder: "Deep" }),
        form.text("beaten", { label: "Hits that still lose", placeholder: "Such as 10%" }),
        form.text("reverse_implied", { label: "Lost later on those", placeholder: "0" }),
        form.text("callers", { label: "Other callers", placeholder: "0" }),
      ),
    ),
    rakeExtras(form),
  );
  return calculator(form, {
    inputs,
    notes: guide(GUIDE),
    long: true,
    command: "pot-odds",
    request: (state) => ({ ...filledIn(state), pot: state.pot, bet: state.bet }),
    render: showAnswer,
  });
}

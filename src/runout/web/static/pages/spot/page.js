/** One decision with real cards: fold, call or raise. */

import { Form } from "../../forms/form.js";
import { linkTo } from "../../shell/link.js";
import { guide, panel } from "../../ui/blocks.js";
import { pageLink } from "../../ui/buttons.js";
import { typed } from "../shared/amounts.js";
import { calculator } from "../shared/calculator.js";
import { checkChoice, extras, onlyIf, rakeExtras } from "../shared/extras.js";
import { fields, hint, onward } from "../shared/layout.js";
import { byTotal, priceFields, restatePrice, stackField } from "../shared/price.js";
import { DETAILS, decisionPanel, verdictTone } from "./answer.js";
import { raiseFields } from "./raises.js";
import { give, opensPreflop, request, sizedRows } from "./state.js";

/** @import { Spot } from "./answer.js" */
/** @import { SpotPage } from "./state.js" */

export { stylesheet } from "../shared/calculator.js";
export { defaults, example, give, take } from "./state.js";

const GUIDE = {
  "How to read it": [
    "Each EV is the average gain over folding now, so a fold is worth 0.",
    "Your own cards are taken out of the villain's range, so blockers count.",
  ],
  Limits: [
    "The villain plays as you say, and never re-raises or adapts. On the Solver page, both players do.",
    "After the flop, a call is priced as if it saw every card for free, until you give a next bet.",
    "Before the flop, a call gets a verdict only if it is all-in. Otherwise you are told how much of its equity the hand must keep, and the Preflop page solves the whole table.",
  ],
};

/** @param {SpotPage} page */
export function mount(page) {
  const form = new Form(page);
  const followers = [restatePrice(page), restateSizes(page)];
  const hand = form.hand("hand", { label: "Your hand", placeholder: "Two cards, or K9s before the flop" });
  hand.classList.add("exact-cards");
  const cards = panel(
    "The cards",
    fields(hand, form.hand("villain", { label: "Villain" }), form.board("board")),
    extras(page, "Dead cards", ["dead"], form.dead("dead")),
  );
  const chips = panel(
    "The chips",
    fields(
      priceFields(form, { label: "Bet you face", placeholder: "None" }),
      stackField(form),
      onlyIf(
        page,
        byTotal,
        form.text("posted", { label: "You have in already", placeholder: "0" }),
        form.text("min_raise", { label: "Smallest legal raise", placeholder: "From the price" }),
      ),
      raiseFields(form),
      onlyIf(page, opensPreflop, checkChoice(form)),
    ),
    extras(
      page,
      "A later bet",
      ["next_bet"],
      form.text("next_bet", {
        label: "Next bet",
        placeholder: "Such as 75%",
        hint: "The share of the pot that the villain bets on the next card.",
      }),
    ),
    rakeExtras(form),
  );
  return calculator(form, {
    inputs: [cards, chips],
    notes: guide(GUIDE),
    command: "spot",
    request,
    missing: ({ hand }) => !hand.trim() && "Pick your hand to weigh this spot.",
    tone: verdictTone,
    render(answer, state) {
      for (const follow of followers) follow(answer, state);
      return decisionPanel(answer);
    },
    details: DETAILS,
    links: (answer, state) => onwardLinks(state, answer),
  });
}

/**
 * Start the rows of sizes from those last priced, each with the one continuing range.
 * @param {SpotPage} page
 */
function restateSizes(page) {
  /** @type {string[]} */
  let sizes = [];
  page.amend((change, before) => {
    if (change.folds_by !== "ranges" || sizedRows(before).length || sizes.length === 0) return undefined;
    return { sizes, ranges: sizes.map(() => before.continue_range) };
  });
  return (/** @type {Spot} */ answer) => {
    sizes = Object.values(answer.actions).flatMap((choice) =>
      "fold_frequency" in choice ? [typed(choice.size)] : [],
    );
  };
}

/** @param {SpotPage["state"]} state @param {Spot} answer */
function onwardLinks(state, { hand }) {
  const situation = give(state);
  return [
    onward(
      pageLink("Open on the table", linkTo("table", situation)),
      pageLink("Open in Ranges", linkTo("ranges", { ...situation, focus: situation.villain })),
      pageLink("Call it in a tournament", linkTo("tournament", situation)),
      state.board.trim()
        ? pageLink("Open in the Solver", linkTo("solver", situation))
        : pageLink("See this hand in Preflop", linkTo("preflop", { seats: [{ cards: hand }] })),
    ),
    hint("A tournament needs every player's stack, so that link carries only the cards."),
  ];
}

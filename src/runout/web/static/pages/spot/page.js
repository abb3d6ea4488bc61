/** One decision with real cards: fold, call or raise. */

import { Form } from "../../forms/form.js";
import { filledIn } from "../../forms/live-answer.js";
import { writeLink } from "../../shell/link.js";
import { guide, panel } from "../../ui/blocks.js";
import { pageLink } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { calculator } from "../shared/calculator.js";
import { extras, NO_RAKE, rakeExtras } from "../shared/extras.js";
import { fields } from "../shared/layout.js";
import { showAnswer } from "./answer.js";

/** @import { Page } from "../../shell/pages.js" */

export { stylesheet } from "../shared/calculator.js";

export const example = {
  hand: "9h8h",
  villain: "AK,KQ,KJs,77,22,QQ,JJ,TT,AhQh,AhJh,QhJh",
  board: "Kh7h2c",
  dead: "",
  pot: "100",
  bet: "50",
  stack: "300",
  raise_to: "300",
  /** What says how often the villain folds to a raise: "range" or "frequency". */
  folds_by: "range",
  continue_range: "AK,KQ,77,22,AhQh,AhJh",
  fold_frequency: "40%",
  next_bet: "",
  ...NO_RAKE,
};

const GUIDE = {
  "How to read it": [
    "Each EV is the average gain over folding now, so a fold is worth 0.",
    "Your own cards are taken out of the villain's range, so blockers count.",
  ],
  Limits: [
    "This is no solver. The villain plays as you say, and never re-raises or adapts.",
    "A call is priced as if it saw every card for free, until you give a next bet.",
  ],
};

/** @param {Page<typeof example>} page */
export function mount(page) {
  const form = new Form(page);
  const hand = form.hand("hand", { label: "Your hand", placeholder: "Two cards" });
  hand.classList.add("exact-cards");
  const cards = panel(
    "The cards",
    fields(hand, form.hand("villain", { label: "Villain" }), form.board("board")),
    extras(page, "Cards out of the deck", ["dead"], form.dead("dead")),
  );
  const chips = panel(
    "The chips",
    fields(
      form.text("pot", { label: "Pot before the bet" }),
      form.text("bet", { label: "Bet you face", placeholder: "None" }),
      form.text("stack", { label: "Effective stack", placeholder: "Deep" }),
      form.text("raise_to", { label: "Raise or bet to", placeholder: "150, 300" }),
      ...foldFields(form),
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
    notes: [onwardLinks(page), guide(GUIDE)],
    command: "spot",
    request,
    render: showAnswer,
  });
}

/** @param {Form<typeof example>} form */
function foldFields(form) {
  const choices = /** @type {const} */ ([
    ["range", "Continues with a range"],
    ["frequency", "Folds this often"],
  ]);
  const choice = form.choice("folds_by", { label: "Facing that, the villain", choices, wide: true });
  const range = form.hand("continue_range", { label: "Continuing range", placeholder: "Every hand" });
  const frequency = form.text("fold_frequency", {
    label: "Fold frequency",
    hint: "One for all sizes, or one for each.",
    wide: true,
  });
  form.page.watch((state) => {
    frequency.hidden = state.folds_by !== "frequency";
    range.hidden = !frequency.hidden;
  });
  return [choice, range, frequency];
}

/** @param {typeof example} state */
function request({ folds_by: by, continue_range, fold_frequency, ...state }) {
  const folds = by === "frequency" ? { fold_frequency } : { continue_range };
  const { hand, villain, pot, raise_to: sizes } = state;
  return { ...filledIn({ ...state, ...(sizes.trim() && folds) }), hand, villain, pot };
}

/** @param {Page<typeof example>} page */
function onwardLinks(page) {
  const links = h("div", { class: "row tight" });
  page.watch(({ hand, villain, board, dead }) =>
    fill(
      links,
      pageLink("Open on the table", writeLink("table", { players: [hand, villain], board, dead })),
      pageLink(
        "Study the range",
        writeLink("ranges", { range: villain, against: [hand], board, dead, keep: "" }),
      ),
      pageLink("Call it in a tournament", writeLink("tournament", { view: "call", hand, villain, board })),
    ),
  );
  return links;
}

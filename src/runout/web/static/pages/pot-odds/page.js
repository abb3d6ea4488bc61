/** The price of a call, against the chance to hit. */

import { DECK } from "../../cards/card.js";
import { GAMES, handSize } from "../../cards/games.js";
import { Form } from "../../forms/form.js";
import { filledIn } from "../../forms/live-answer.js";
import { guide, panel } from "../../ui/blocks.js";
import { calculator } from "../shared/calculator.js";
import { extras, onlyIf, rakeExtras } from "../shared/extras.js";
import { gameField } from "../shared/games.js";
import { fields } from "../shared/layout.js";
import { byTotal, priceFields, priceOf, restatePrice, stackField } from "../shared/price.js";
import { DETAILS, pricePanel, verdictTone } from "./answer.js";
import { outsFromTable } from "./from-table.js";
import { myOuts } from "./my-outs.js";
import { keepInStep } from "./state.js";

/** @import { PotOddsPage, PotOddsState } from "./state.js" */

export { stylesheet } from "../shared/calculator.js";
export { defaults, example, give, take } from "./state.js";

const GUIDE = {
  "How to read it": [
    "The large number is the share of the final pot that your call puts in. Win more often than that, and the call makes money.",
    "EV is the average gain of calling over folding. Chips that you put in earlier belong to the pot now.",
  ],
  "Common mistakes": [
    "Adding the bet to the pot yourself. Enter the pot as it was before the bet.",
    "Calling the whole bet when you have a blind or a bet in already. Enter the total pot and the amount to call.",
    "Counting two cards to come when the turn will bring another bet. Unless someone is all-in, a flop call buys one card.",
    "Counting an out that gives your opponent a better hand, or counting a card for both of two draws.",
  ],
  Limits: [
    "Outs say nothing of what the other player holds. The Spot page counts them against a real range, and weighs a raise too.",
    "In a tournament, chips are not money. See the Tournament page.",
  ],
};

/** @param {PotOddsPage} page */
export function mount(page) {
  const form = new Form(page);
  page.amend(keepInStep);
  form.game = () => page.state.game;
  // Outs are taken to win the whole pot, which rules out hi-lo.
  const games = GAMES.filter(([code]) => /^(holdem|omaha[56]?)$/.test(code));
  const game = form.bind("game", () => gameField((game) => page.set({ game, hand: "", unseen: "" }), games));
  const restate = restatePrice(page);
  const mine = myOuts(page);
  const inputs = panel(
    { title: "The bet you face", aside: game },
    fields(priceFields(form, { label: "Bet", placeholder: "50, or 50%" }), chanceFields(form, mine)),
    outsFromTable(page),
    extras(
      page,
      "Implied odds and callers",
      ["stack", "implied", "beaten", "reverse_implied", "callers"],
      fields(
        form.text("implied", { label: "Won later on a hit", placeholder: "0" }),
        stackField(form),
        form.text("beaten", { label: "Hits that still lose", placeholder: "Such as 10%" }),
        form.text("reverse_implied", { label: "Lost later on those", placeholder: "0" }),
        onlyIf(
          page,
          (state) => !byTotal(state),
          form.text("callers", { label: "Other callers", placeholder: "0" }),
        ),
      ),
    ),
    rakeExtras(form),
  );
  return calculator(form, {
    inputs,
    notes: guide(GUIDE),
    command: "pot-odds",
    ask({ cards, ...price }, post) {
      return cards ? mine.price(price, post) : post("pot-odds", price);
    },
    request,
    tone: verdictTone,
    render(answer, state) {
      restate(answer, state);
      return pricePanel(answer);
    },
    details: DETAILS,
  });
}

/** @param {Form<PotOddsState>} form @param {ReturnType<typeof myOuts>} mine */
function chanceFields(form, mine) {
  const { page } = form;
  const ways = /** @type {const} */ ([
    ["count", "Outs"],
    ["cards", "My cards"],
    ["equity", "Equity"],
  ]);
  const streets = /** @type {const} */ ([
    ["2", "Turn and river"],
    ["1", "One card"],
  ]);
  const hand = form.hand("hand", { label: "Your hand", placeholder: "Two cards" });
  hand.classList.add("exact-cards");
  const equity = form.text("equity", { label: "Your equity", placeholder: "Such as 45%", wide: true });
  const unseen = form.text("unseen", { label: "Unseen cards" });
  page.watch(({ game }) => {
    const onFlop = DECK.length - handSize(game) - 3;
    unseen.querySelector("input")?.setAttribute("placeholder", `${onFlop}, or ${onFlop - 1}`);
  });
  return [
    form.choice("outs_by", { label: "Your chance, from", choices: ways, wide: true }),
    ...onlyIf(
      page,
      (state) => state.outs_by !== "equity" && state.outs_by !== "cards",
      form.text("outs", { label: "Outs", placeholder: "Optional" }),
      unseen,
    ),
    ...onlyIf(page, (state) => state.outs_by === "cards", hand, form.board("board"), mine.element),
    ...onlyIf(
      page,
      (state) => state.outs_by !== "equity",
      form.choice("to_come", { label: "Cards to come", choices: streets, wide: true }),
    ),
    ...onlyIf(page, (state) => state.outs_by === "equity", equity),
  ];
}

/** @param {PotOddsState} state */
function request(state) {
  const { outs_by: by, outs, unseen, to_come, equity, hand, board, ticked, unticked } = state;
  const { stack, implied, beaten, reverse_implied, rake, rake_cap } = state;
  return {
    ...priceOf(state),
    ...(state.game !== "holdem" && { game: state.game }),
    ...filledIn({ stack, implied, beaten, reverse_implied, rake, rake_cap }),
    ...filledIn({ callers: byTotal(state) ? "" : state.callers }),
    ...(by !== "cards" && filledIn(by === "equity" ? { equity } : { outs, unseen, to_come })),
    // These are not sent: the outs are counted from them first.
    cards: by === "cards" && { hand, board, ticked, unticked, to_come },
  };
}

/** One of the player's own spots, and what follows an answer to it. The words and figures are the library's. */

import { splitCards } from "../../api/readings.js";
import { cardRow, cardSlots } from "../../cards/card.js";
import { withTerms } from "../../glossary/term.js";
import { linkTo } from "../../shell/link.js";
import { dataTable, panel } from "../../ui/blocks.js";
import { pageLink } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { capitalised, number, percent, signed } from "../../ui/format.js";

/** @import { Answer } from "../../api/client.js" */
/** @typedef {NonNullable<Answer<"practice">["question"]>} Spot */
/** @typedef {NonNullable<Answer<"practice">["marking"]>} Marking */

/** @param {Spot} spot */
export function spotFelt({ seats, board, cards, position, pot, to_call }) {
  /** @param {string} name @param {number} amount */
  const figure = (name, amount) => h("div", {}, h("dt", {}, name), h("dd", {}, number(amount)));
  return h(
    "div",
    { class: "deal own" },
    h("ul", { class: "seats", "aria-label": "Seats" }, seats.map(seat)),
    board &&
      h("div", { class: "board", role: "group", "aria-label": "Board" }, cardSlots(splitCards(board), 5)),
    h(
      "div",
      { class: "holding" },
      h(
        "div",
        { class: "hand", role: "group", "aria-label": "You" },
        cardRow(cards, "medium"),
        h("span", {}, `You, ${position}`),
      ),
      h("dl", { class: "facts" }, figure("Pot", pot), to_call > 0 && figure("To call", to_call)),
    ),
  );
}

/** @param {Spot["seats"][number]} seat */
function seat({ position, stack, in_hand, hero }) {
  const behind = in_hand ? (stack ? number(stack) : "all-in") : "out";
  return h("li", { class: hero ? "hero" : in_hand ? "" : "out" }, h("b", {}, position), " ", behind);
}

/** @param {Spot} spot */
export function spotStory({ game, streets }) {
  const rows = streets.map(({ street, betting }) => [h("dt", {}, capitalised(street)), h("dd", {}, betting)]);
  return h(
    "div",
    { class: "story" },
    h("dl", { "aria-label": "Betting so far" }, rows),
    h("p", { class: "hint" }, `${game}. Stacks and bets are in big blinds.`),
  );
}

/** @param {Marking} marking @param {Spot} spot */
export function spotWorking(marking, { board }) {
  const linked = new Set();
  const rows = marking.choices.map(({ label, ev, frequency, ev_lost, right, best }) => [
    label,
    signed(ev),
    percent(frequency, 0),
    h(
      "span",
      { class: `judged ${right ? "good" : "bad"}` },
      best ? "Best" : right ? "Fine" : `Loses ${number(ev_lost)}`,
    ),
  ]);
  const sides = marking.border.map(({ choice, hands }) =>
    h(
      "li",
      { class: "group" },
      h("b", {}, choice),
      h("span", { class: "row" }, board ? hands.map((cards) => cardRow(cards)) : hands.join(", ")),
    ),
  );
  const replay = linkTo("review", { kept_hand: marking.key, step: String(marking.step) });
  return panel(
    "The working",
    dataTable({
      label: "Each action",
      columns: ["Action", "EV", "How often", "Mark"],
      rows,
      current: marking.choices.findIndex(({ label }) => label === marking.given),
    }),
    marking.explanation.length > 0 &&
      h("p", { class: "reasons" }, withTerms(marking.explanation.join(" "), linked)),
    h(
      "div",
      { class: "tip" },
      h("h3", {}, "Your own hand"),
      h("p", {}, marking.at_the_table),
      pageLink("Replay that hand", replay),
    ),
    sides.length > 0 &&
      h("div", {}, h("h3", {}, "How the solution plays close hands"), h("ul", { class: "working" }, sides)),
    h("p", { class: "reasons" }, marking.comes_back),
    h("p", { class: "hint" }, marking.method),
  );
}

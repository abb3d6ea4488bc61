/** The hands worth a second look. */

import { cardRow } from "../../cards/card.js";
import { panel } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { number } from "../../ui/format.js";
import { gain } from "../shared/explanation.js";
import { aside, hint } from "../shared/layout.js";
import { part, showHand } from "./figures.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { List, Listed } from "./session.js" */

/** @param {import("./state.js").ReviewPage} page */
export function highlights(page) {
  /** @param {string} title @param {string} meaning @param {List} list @param {(hand: Listed) => Child} figure */
  function ranking(title, meaning, { hands }, figure) {
    const items = hands.map((hand) => {
      const cards = hand.cards ? cardRow(hand.cards) : aside("Not shown");
      const content = [cards, cardRow(hand.board), h("b", {}, figure(hand), " bb")];
      return h(
        "li",
        {},
        button(content, () => showHand(page, hand.key), { look: "quiet" }),
      );
    });
    const body = items.length ? h("ol", { class: "highlights" }, items) : hint("None in these hands.");
    return panel({ title, aside: aside(meaning) }, body);
  }
  return part(
    ({ pots, swings }) => [pots, swings],
    ({ pots, swings }) =>
      pots &&
      swings &&
      h(
        "div",
        { class: "review-highlights" },
        ranking("Largest pots", "in big blinds", pots, (hand) => number(hand.pot_bb, 0)),
        ranking("Swings of luck", "net less adjusted", swings, (hand) => gain(hand.luck_bb, 1)),
      ),
  );
}

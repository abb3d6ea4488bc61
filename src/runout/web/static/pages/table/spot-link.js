/** The link that takes a heads-up table to Spot. With stacks, the first player faces the all-in there. */

import { isOneHand } from "../../api/readings.js";
import { filledIn } from "../../forms/live-answer.js";
import { Question } from "../../forms/question.js";
import { writeLink } from "../../shell/link.js";
import { pageLink } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { typed } from "../shared/amounts.js";
import { allInOf, spotOf } from "./state.js";

/** @param {import("./state.js").TablePage} page */
export function spotLink(page) {
  const element = h("span", { class: "onward-links answer" });
  // What cannot be read has its error beside it.
  const question = new Question(
    { page, showError() {} },
    { answers: () => [element], clear: () => fill(element) },
  );
  page.watch((state) => {
    const [{ players, board, dead }, allIn] = [spotOf(state), allInOf(state)];
    const pot = state.side_pots && state.pot;
    question.ask([players, board, dead, allIn, pot], async ({ post, signal }) => {
      const known = players.length === 2 && (await isOneHand(players[0], board));
      const chips = known && allIn ? facingAllIn(await post("all-in", allIn), pot) : filledIn({ pot });
      signal.throwIfAborted();
      const link = writeLink("spot", { hand: players[0], villain: players[1], board, dead, ...chips });
      fill(element, known && pageLink("Decide in Spot", link));
    });
  });
  return element;
}

/** @param {import("./answers.js").AllIn} answer @param {string} pot */
function facingAllIn({ players }, pot) {
  const stack = typed(Math.min(...players.map((player) => player.stack)));
  return { pot: pot.trim() || "0", bet: stack, stack };
}

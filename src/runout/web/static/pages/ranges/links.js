/** The links that take the range, with the whole spot, to other pages. */

import { isOneHand } from "../../api/readings.js";
import { filledIn } from "../../forms/live-answer.js";
import { Question } from "../../forms/question.js";
import { writeLink } from "../../shell/link.js";
import { pageLink } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { playersOf } from "./state.js";

/** @param {import("./state.js").RangesPage} page */
export function onwardLinks(page) {
  const element = h("div", { class: "answer row tight ranges-links" });
  // An opponent that cannot be read has its error beside it.
  const question = new Question({ page, showError() {} }, { answers: () => [element] });
  page.watch((state) => {
    const { range, against, board, dead } = state;
    question.ask([range, against, board, dead], async ({ signal }) => {
      const hand = (await isOneHand(against[0], board)) ? against[0] : "";
      signal.throwIfAborted();
      const table = writeLink("table", { players: playersOf(state), board, dead });
      // Spot is heads-up, and the player holds one hand there.
      const spot = writeLink("spot", { hand, villain: range, board, dead });
      // What the Solver needs and this page lacks is left out, so that it is named there as an example.
      const solver = writeLink("solver", { oop: range, ...filledIn({ ip: against[0], board }) });
      fill(
        element,
        range.trim() !== "" && [
          pageLink("Open on the table", table),
          against.length === 1 && [
            pageLink("Play against it in Spot", spot),
            pageLink("Open in the Solver", solver),
          ],
        ],
      );
    });
  });
  return element;
}

/** Solves a heads-up hand after the flop, and shows the solution. */

import { Form } from "../../forms/form.js";
import { guide } from "../../ui/blocks.js";
import { fill, h } from "../../ui/dom.js";
import { spotForm } from "./inputs.js";
import { solveJob } from "./job.js";
import { keptSolves } from "./kept.js";
import { lockList } from "./locks.js";
import { markAgain } from "./mark-again.js";
import { backToTheStart, dealAgain, ownChips, stateOf } from "./state.js";
import { statusBar } from "./status.js";
import { solutionViews } from "./views.js";

/** @import { SolverPage } from "./state.js" */

export { defaults, example, give, take } from "./state.js";
export const stylesheet = new URL("page.css", import.meta.url);

const GUIDE = {
  "How to read it": [
    "OOP is out of position and acts first on every street. IP is in position.",
    "Neither player can gain more than a little by playing otherwise: the exploitability says how much.",
    "An EV is the chips collected from here on, less those still to be put in. A fold is worth 0.",
    "Where a hand mixes its actions, they are worth about the same.",
  ],
  Limits: [
    "The answer holds for these ranges and sizes, and no others.",
    "A quick flop is solved over a simplified turn and river. Each turn and river that you walk to is then solved exactly.",
    "A turn or river starts from the ranges given. To carry them through earlier betting, solve from the flop.",
    "Against a player who is not balanced, lock what they do and solve for the best answer.",
  ],
};

/** @param {SolverPage} page */
export function mount(page) {
  const form = new Form(page);
  for (const rule of [backToTheStart, ownChips, dealAgain]) page.amend(rule);
  const layout = h("div", { class: "solver" });
  const solve = () => job.solve();

  /** @param {boolean} editing */
  function onEdit(editing) {
    // The page is laid out anew, so the place that was scrolled to is gone.
    if (editing !== layout.classList.contains("editing")) scrollTo(0, 0);
    layout.classList.toggle("editing", editing);
  }
  const bar = statusBar(page, { solve, stop: () => job.stop(), onEdit });
  const kept = keptSolves(page, (spot) => {
    bar.edit(false);
    page.set(stateOf(spot));
    job.lookAgain();
  });
  const inputs = spotForm(form, solve);
  const locks = lockList(page);
  const views = solutionViews(form, bar.facts, solve);
  const decision = markAgain(page, solve);
  const job = solveJob(form, {
    answer: views.walk,
    drawLocks: locks.draw,
    bar,
    kept,
    draw(solved) {
      kept.draw(solved);
      views.draw(solved);
      decision.draw(solved);
    },
  });

  fill(page.tools, kept.tools);
  const outcome = h(
    "div",
    { class: "stack outcome" },
    form.messages,
    decision.element,
    locks.element,
    views.element,
    kept.note,
  );
  fill(layout, bar.element, inputs, outcome);
  return h("div", { class: "stack" }, layout, guide(GUIDE));
}

/** Play before the flop, with raises: choose a table, and press each seat's action in turn. */

import { Refusal } from "../../api/client.js";
import { Form } from "../../forms/form.js";
import { Question } from "../../forms/question.js";
import { guide } from "../../ui/blocks.js";
import { fill, h, pause } from "../../ui/dom.js";
import { decisionView } from "./decision.js";
import { endingPanel } from "./ending.js";
import { tableBar, tableForm } from "./inputs.js";
import { lineStrip, showCurrentStep } from "./line.js";
import { markAgain } from "./mark-again.js";
import { aboutPanel, seatsPanel } from "./seats.js";
import { fitLine, stepsOf, tableOf } from "./state.js";

/** @import { Asking } from "../../forms/question.js" */
/** @import { PreflopPage, Solution } from "./state.js" */

export { defaults, example, give, take } from "./state.js";
export const stylesheet = new URL("page.css", import.meta.url);

// A table takes seconds to solve, so a half-typed one is not started.
const TYPING_PAUSE_MS = 600;
const MOST_STEPS = 40;

const GUIDE = {
  "How to read it": [
    "Press an action to go on to the next seat. Press a later seat in the line, and those before it fold.",
    "An EV is what a hand gains over folding now, in big blinds, with the best play afterwards.",
    "Where a hand mixes its actions, they are worth about the same.",
  ],
  Limits: [
    "The value of seeing a flop is a model, so a hand at the edge of a range could go either way.",
    "Real players are seldom at equilibrium. Lock a seat to the range that you expect, and the rest answer it.",
    "Prize money is by ICM, which knows nothing of skill or the next hand’s blinds.",
  ],
};

/** @param {PreflopPage} page */
export function mount(page) {
  const form = new Form(page);
  page.amend(fitLine);
  const layout = h("div", { class: "preflop" });
  const bar = tableBar(page, (editing) => layout.classList.toggle("editing", editing));
  const inputs = tableForm(form);
  const decision = decisionView(page, goTo, () => bar.edit(true));
  const answer = h("div", { class: "answer stack" });
  const [line, ending, below] = [h("div"), h("div"), h("div", { class: "pair" })];
  const question = new Question(
    {
      page,
      showError(refusal) {
        bar.edit(true);
        form.showError(refusal);
      },
    },
    { answers: () => [answer] },
  );
  const own = markAgain(page);
  let stepped = false;

  /** @param {readonly string[]} steps */
  function goTo(steps) {
    stepped = true;
    page.set({ line: steps.join(", ") });
  }

  /** @param {Solution} solution */
  function draw(solution) {
    const isDecision = solution.node.seat !== null;
    if (!answer.hasChildNodes()) fill(answer, line, decision.element, ending, below);
    bar.show(solution);
    inputs.nameSeats(solution.positions);
    fill(line, lineStrip(solution, goTo));
    showCurrentStep(line);
    decision.element.hidden = !isDecision;
    ending.hidden = isDecision;
    if (isDecision) decision.draw(solution);
    fill(ending, !isDecision && endingPanel(solution, goTo));
    fill(below, seatsPanel(solution), aboutPanel(solution, page.state));
    // The button that was pressed is gone, so the keyboard goes on from the new heading.
    if (stepped) (isDecision ? decision.element : ending).querySelector("h2")?.focus({ preventScroll: true });
    stepped = false;
  }

  page.watch((state) => {
    const table = tableOf(state);
    question.ask([table, state.line], async ({ post, signal }) => {
      if (page.typing) await pause(TYPING_PAUSE_MS);
      signal.throwIfAborted();
      const [solution, refusal] = await asFarAsLegal(post, table, state.line);
      form.showNotices(solution.notices.filter((notice) => !solution.node.notices.includes(notice)));
      if (refusal) form.showError(refusal);
      draw(solution);
      own.markOnTable();
    });
  });
  const outcome = h("div", { class: "stack outcome" }, form.messages, own.element, answer);
  bar.element.append(question.progress);
  fill(layout, bar.element, inputs.element, outcome);
  return h("div", { class: "stack" }, layout, guide(GUIDE));
}

/**
 * A line that this table does not allow is followed up to its first bad step, whose refusal comes too.
 * @param {Asking["post"]} post
 * @param {ReturnType<typeof tableOf>} table
 * @param {string} line
 * @returns {Promise<[Solution, Refusal?]>}
 */
async function asFarAsLegal(post, table, line) {
  try {
    return [await post("preflop", { ...table, line })];
  } catch (error) {
    if (!(error instanceof Refusal && error.field === "line" && line)) throw error;
    const shorter = stepsOf(line).slice(0, -1).slice(0, MOST_STEPS);
    const [solution] = await asFarAsLegal(post, table, shorter.join(", "));
    return [solution, error];
  }
}

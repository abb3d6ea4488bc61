/** Push or fold: the equilibrium of a whole table, and the heads-up chart. */

import { Refusal } from "../../api/client.js";
import { Form } from "../../forms/form.js";
import { filledIn } from "../../forms/live-answer.js";
import { Question } from "../../forms/question.js";
import { guide } from "../../ui/blocks.js";
import { fill, h } from "../../ui/dom.js";
import { views } from "../../ui/views.js";
import { calculatorFrame } from "../shared/calculator.js";
import { locksOf, requestOf } from "../shared/whole-table.js";
import { solvedView } from "./answer.js";
import { chartView } from "./chart.js";
import { tableInputs } from "./inputs.js";

/** @import { PushFoldPage, Solved } from "./state.js" */

export { defaults, example, give, take } from "./state.js";
export const stylesheet = new URL("page.css", import.meta.url);

const GUIDE = {
  "How to read it": [
    "Each seat either folds or goes all in. At these ranges, no seat gains by changing its own.",
    "Real players are seldom there. Lock a decision to the range that you expect, and the rest answer it.",
    "An mbb is a thousandth of a big blind, for each hand dealt.",
  ],
  Limits: [
    "Above about 15 big blinds, a small raise often beats both a shove and a fold. The Preflop page allows it.",
    "Prize money is by ICM, which knows nothing of skill or the next hand’s blinds.",
  ],
};

/** @param {PushFoldPage} page */
export function mount(page) {
  /** @type {ReturnType<typeof views>} */
  const chooser = views(
    page,
    [
      ["table", "Whole table", tableView(page, () => chooser.shown() === "table")],
      ["chart", "Heads-up chart", chartView(page, () => chooser.shown() === "chart")],
    ],
    { detach: true },
  );
  page.tools.append(chooser.tabs);
  return chooser.body;
}

/** @param {PushFoldPage} page @param {() => boolean} isShown */
function tableView(page, isShown) {
  const form = new Form(page);
  const [inputs, view] = [tableInputs(form), solvedView(page)];
  const answer = h("div", { class: "answer stack" });
  const question = new Question(form, { answers: () => [answer] });
  /** One answer holds every decision, so a press on a seat asks nothing. @type {Solved | undefined} */
  let solved;

  page.watch((state) => {
    if (!isShown()) return;
    question.ask(requestOf(state, locksOf(state)), async ({ post }) => {
      const { fitting, unused } = await fitLocks(state, post);
      solved = await post("push-fold", requestOf(state, fitting));
      const notices = unused.map((name) => `This table has no “${name}”, so that lock is not in use.`);
      form.showNotices([...notices, ...solved.notices]);
      inputs.markUnused(unused);
      inputs.nameSeats(solved.positions);
      view.draw(solved);
      if (!answer.hasChildNodes()) fill(answer, view.element);
    });
    if (solved) view.draw(solved);
    if (solved?.stacks.length !== state.stacks.length) inputs.nameSeats([]);
  });
  const frame = calculatorFrame(form, {
    inputs: inputs.element,
    outcome: [question.progress, answer],
    notes: guide(GUIDE),
    answerFirst: "Change the table",
  });
  frame.classList.add("push-fold");
  return frame;
}

/**
 * A lock on a decision that this table lacks is kept, for when the seat comes back.
 * @param {import("./state.js").PushFoldState} state
 * @param {import("../../forms/question.js").Asking["post"]} post
 */
async function fitLocks(state, post) {
  const locks = locksOf(state);
  const all = { fitting: locks, unused: [] };
  if (locks.length === 0) return all;
  const { stacks, blinds, ante, big_blind_ante } = state;
  try {
    const { names } = await post("short-decisions", {
      stacks,
      ...filledIn({ blinds, ante, big_blind_ante }),
    });
    const fitting = locks.filter(({ name }) => names.includes(name));
    return { fitting, unused: locks.map(({ name }) => name).filter((name) => !names.includes(name)) };
  } catch (error) {
    if (error instanceof Refusal) return all; // solving refuses too, and names the field at fault
    throw error;
  }
}

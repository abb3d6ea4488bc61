/** The frame that the calculators share: inputs beside a live answer, and a guide. */

import { liveAnswer } from "../../forms/live-answer.js";
import { callout } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { keepClear } from "../../ui/floating.js";
import { views } from "../../ui/views.js";
import { withMinus } from "./explanation.js";

/** @import { Form } from "../../forms/form.js" */
/** @import { State } from "../../shell/pages.js" */
/** @import { Answer, Arguments } from "../../api/client.js" */
/** @import { Tone } from "../../ui/blocks.js" */
/** @import { Child } from "../../ui/dom.js" */

export const stylesheet = new URL("calculator.css", import.meta.url);

/**
 * One of the views under the main answer.
 * @template Result
 * @template [S=unknown]
 * @typedef {readonly [name: string, title: string, draw: (answer: Result, state: Readonly<S>) => Child]} Detail
 */

/**
 * @template {State} S
 * @template {"pot-odds" | "fold-equity" | "spot" | "bankroll" | "tournament-bankroll" | "icm" | "icm-call" | "all-in"} C
 * @template {Arguments<C>} A
 * @param {Form<S>} form
 * @param {{inputs: Child, notes: Child, answerFirst?: string, tone?: (answer: Answer<C>) => Tone,
 *   details?: readonly Detail<Answer<C>, S>[], links?: Detail<Answer<C>, S>[2],
 *   missing?: (state: Readonly<S>) => string | false}
 *   & Parameters<typeof liveAnswer<S, C, A>>[1]} parts
 *   `tone` colours the verdict on a phone. The key `detail` says which of the `details` shows, and `links`
 *   come after them. `missing` asks for what a link could not bring, which is no error until there has
 *   been an answer.
 */
export function calculator(
  form,
  { inputs, notes, answerFirst, details = [], links, tone = () => "neutral", missing, ...question },
) {
  // On a phone the answer is below the screen, so its conclusion floats over the inputs.
  const glance = h("p", { class: "glance", role: "status" });
  const prompt = h("div");
  const parts = details.map(() => h("div", { class: "stack" }));
  const list = details.map(([name, title], at) => /** @type {const} */ ([name, title, parts[at]]));
  const chooser = list.length > 0 && views(form.page, list, { key: "detail", label: "More of the answer" });
  const after = h("div", { class: "stack", hidden: !links });
  const more = h(
    "div",
    { class: "answer stack", hidden: true },
    chooser && [chooser.tabs, chooser.body],
    after,
  );
  let answered = false;
  const answer = liveAnswer(form, {
    ...question,
    also: [more],
    request(state) {
      const wanted = !answered && missing?.(state);
      fill(prompt, wanted && callout("neutral", wanted));
      prompt.hidden = !wanted;
      return wanted ? null : question.request(state);
    },
    render(result, state) {
      answered = true;
      glance.className = `glance ${tone(result)}`;
      fill(glance, withMinus(result.conclusion));
      for (const [at, [, , draw]] of details.entries()) fill(parts[at], draw(result, state));
      fill(after, links?.(result, state));
      more.hidden = !chooser;
      return question.render(result, state);
    },
  });
  return calculatorFrame(form, { inputs, glance, outcome: [prompt, answer], more, notes, answerFirst });
}

/**
 * The layout alone. Notices float over the inputs, so they never cover the verdict.
 * @param {Pick<Form<State>, "messages"> & {page: {signal: AbortSignal}}} form
 * @param {{inputs: Child, outcome: Child, more?: Child, notes: Child, glance?: Child, answerFirst?: string}} parts
 *   With `answerFirst`, a phone shows the outcome above the inputs, and a button of that name leads to them.
 */
export function calculatorFrame(form, { inputs, outcome, more, notes, glance, answerFirst }) {
  const floating = h("div", { class: "floating" }, form.messages, glance);
  const fields = h("div", { class: "stack inputs" }, inputs, floating);
  keepClear(fields, floating, form.page.signal);
  const toInputs =
    answerFirst && button(answerFirst, () => fields.children[0].scrollIntoView(), { icon: "down" });
  return h(
    "div",
    { class: answerFirst ? "calculator answer-first" : "calculator" },
    fields,
    h("div", { class: "outcome" }, h("div", { class: "stack" }, outcome), more),
    h("div", { class: "stack notes" }, notes),
    toInputs,
  );
}

/** The frame that the calculators share: inputs beside a live answer, and a guide. */

import { liveAnswer } from "../../forms/live-answer.js";
import { fill, h } from "../../ui/dom.js";
import { withMinus } from "./explanation.js";

/** @import { Form } from "../../forms/form.js" */
/** @import { State } from "../../shell/pages.js" */
/** @import { Child } from "../../ui/dom.js" */

export const stylesheet = new URL("calculator.css", import.meta.url);

/**
 * @template {State} S
 * @param {Form<S>} form
 * @param {{inputs: Child, notes: Child, long?: boolean} & Parameters<typeof liveAnswer<S>>[1]} parts
 *   Beside a `long` answer, the inputs stay in view.
 */
export function calculator(form, { inputs, notes, long = false, ...question }) {
  // On a phone the answer is below the screen, so its conclusion floats over the inputs.
  const glance = h("p", { class: "glance", role: "status" });
  const answer = liveAnswer(form, {
    ...question,
    render(result, state) {
      fill(glance, withMinus(result.conclusion));
      return question.render(result, state);
    },
  });
  return h(
    "div",
    { class: long ? "calculator long" : "calculator" },
    h("div", { class: "stack" }, inputs, form.messages, glance),
    answer,
    h("div", { class: "stack" }, notes),
  );
}

/** The frame that the calculators share: inputs beside the answer, with notes under the inputs. */

import { h } from "../../ui/dom.js";

/** @import { Child } from "../../ui/dom.js" */

export const stylesheet = new URL("calculator.css", import.meta.url);

/**
 * On a phone the three parts come one after another, so that the answer is next to the inputs.
 * @param {{inputs: Child, answer: Child, notes: Child}} parts
 */
export function calculator({ inputs, answer, notes }) {
  return h(
    "div",
    { class: "calculator" },
    h("div", { class: "stack" }, inputs),
    h("div", { class: "stack calculator-answer" }, answer),
    h("div", { class: "stack" }, notes),
  );
}

/** @param {...Child} children */
export const fields = (...children) => h("div", { class: "fields" }, ...children);

/** @param {...Child} children */
export const stats = (...children) => h("div", { class: "stats" }, ...children);

/** @param {...Child} children */
export const row = (...children) => h("div", { class: "row" }, ...children);

/** @param {...Child} children */
export const hint = (...children) => h("p", { class: "hint" }, ...children);

/** A quiet remark for a panel's heading. @param {Child} text */
export const aside = (text) => h("span", { class: "muted" }, text);

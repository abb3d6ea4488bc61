/** Optional inputs that fold out. */

import { badge, foldOut } from "../../ui/blocks.js";
import { fields } from "./layout.js";

/** @import { Form } from "../../forms/form.js" */
/** @import { Page, State } from "../../shell/pages.js" */
/** @import { Child } from "../../ui/dom.js" */

/**
 * A fold-out that opens, and is marked, while one of its keys has a value: nothing hidden sways an answer.
 * @template {State} S
 * @param {Page<S>} page
 * @param {string} title
 * @param {readonly (keyof S & string)[]} keys
 * @param {...Child} children
 */
export function extras(page, title, keys, ...children) {
  const element = foldOut(title, ...children);
  const mark = badge("In use", "warn");
  element.querySelector("summary")?.append(mark);
  page.watch((state) => {
    mark.hidden = keys.every((key) => state[key] === "");
    if (!mark.hidden) element.open = true;
  });
  return element;
}

export const NO_RAKE = { rake: "", rake_cap: "" };

/**
 * @template {typeof NO_RAKE} S
 * @param {Form<S>} form
 */
export function rakeExtras(form) {
  const inputs = fields(
    form.text("rake", { label: "Share of the pot", placeholder: "Such as 5%" }),
    form.text("rake_cap", { label: "Cap", placeholder: "No cap" }),
  );
  return extras(form.page, "Rake", ["rake", "rake_cap"], inputs);
}

/**
 * Show elements only while they count. The page must leave their values out of its request meanwhile.
 * @template {State} S
 * @param {Page<S>} page
 * @param {(state: Readonly<S>) => boolean} counts
 * @param {...HTMLElement} elements
 */
export function onlyIf(page, counts, ...elements) {
  page.watch((state) => {
    for (const element of elements) element.hidden = !counts(state);
  });
  return elements;
}

/**
 * Before the flop, only the big blind can check in place of betting.
 * @template {{can_check: string}} S
 * @param {Form<S>} form
 */
export function checkChoice(form) {
  const choices = /** @type {const} */ ([
    ["no", "Fold"],
    ["yes", "Check the big blind"],
  ]);
  return form.choice("can_check", { label: "Or else you would", choices, wide: true });
}

/** Optional inputs that fold out. */

import { foldOut } from "../../ui/blocks.js";
import { fields } from "./layout.js";

/** @import { Form } from "../../forms/form.js" */
/** @import { Page, State } from "../../shell/pages.js" */
/** @import { Child } from "../../ui/dom.js" */

/**
 * A fold-out that opens whenever one of its keys gets a value, so that nothing hidden sways an answer.
 * @template {State} S
 * @param {Page<S>} page
 * @param {string} title
 * @param {readonly (keyof S & string)[]} keys
 * @param {...Child} children
 */
export function extras(page, title, keys, ...children) {
  const element = foldOut(title, ...children);
  page.watch((state) => {
    if (keys.some((key) => state[key] !== "")) element.open = true;
  });
  return element;
}

export const NO_RAKE = { rake: "", rake_cap: "" };

/**
 * @template {typeof NO_RAKE} S
 * @param {Form<S>} form
 * @param {...Child} more
 */
export function rakeExtras(form, ...more) {
  const inputs = fields(
    form.text("rake", { label: "Share of the pot", placeholder: "Such as 5%" }),
    form.text("rake_cap", { label: "Cap", placeholder: "No cap" }),
    ...more,
  );
  return extras(form.page, "Rake", ["rake", "rake_cap"], inputs);
}

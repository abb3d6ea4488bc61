/** The views of a page, one at a time. The choice is a key of the page's state, so it is in the address. */

import { choiceField } from "../forms/fields.js";
import { fill, h } from "./dom.js";

/** @import { Page, State } from "../shell/pages.js" */
/** @import { Child } from "./dom.js" */

/** @typedef {readonly [name: string, title: string, content?: Child]} View */

/**
 * `tabs` chooses among the views, and `body` holds their contents, of which it shows one. A page that
 * draws its own views gives no contents, and asks `shown()`. A name that is no view's shows the first.
 *
 * @example
 * const { tabs, body, shown } = views(page, [["", "Summary", summary], ["hands", "Hands", list]]);
 * page.watch(() => shown() === "hands" && drawList());
 * return h("div", { class: "stack" }, tabs, body);
 *
 * @template {State} S
 * @param {Page<S>} page
 * @param {readonly View[]} list
 * @param {{key?: keyof S & string, label?: string, detach?: boolean}} [options] `label` is read out, and not
 *   shown. `detach` takes the other views out of the document, for views that have fields in common.
 */
export function views(page, list, { key = "view", label = "View", detach = false } = {}) {
  const shown = () => (list.find(([name]) => name === page.state[key]) ?? list[0])[0];
  const choices = list.map(([name, title]) => /** @type {const} */ ([name, title]));
  const field = choiceField({ label, choices }, (name) =>
    page.set(/** @type {Partial<S>} */ ({ [key]: name })),
  );
  field.element.className = "view-tabs";
  const parts = list.map(([, , content]) => h("div", { class: "stack", hidden: true }, content));
  const body = h("div", { class: "view" }, !detach && parts);
  page.watch(() => {
    field.show(shown());
    for (const [at, part] of parts.entries()) {
      part.hidden = list[at][0] !== shown();
      if (detach && !part.hidden && !part.parentNode) fill(body, part);
    }
  });
  return { tabs: field.element, body, shown };
}

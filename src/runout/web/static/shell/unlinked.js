/** The values that a link leaves out: where they come from, and telling the player so. */

import { callout } from "../ui/blocks.js";
import { byId, fill } from "../ui/dom.js";

/** @import { Link } from "./link.js" */
/** @import { Page, PageModule, State } from "./pages.js" */

let origin = "";
/** @type {State} */
let unlinked = {};

/**
 * The state that a link is laid over.
 * @param {Link} link
 * @param {PageModule} module
 * @param {State} [held] what the page last held
 */
export function baseOf({ values, fresh }, { example, blank, addedKeys = [] }, held) {
  /** @type {State} */
  const base = Object.assign({}, example, fresh && blank);
  origin = fresh ? "only an example" : "kept from before";
  unlinked = {};
  for (const key in base) {
    // A state held from before an upgrade may have other keys.
    const kept = !fresh && held && typeof held[key] === typeof base[key];
    if (kept && !(values.size > 0 && addedKeys.includes(key))) base[key] = held[key];
    const leftOut = (fresh || values.size > 0) && !values.has(key);
    if (leftOut && (fresh || `${base[key]}` !== `${example[key]}`)) unlinked[key] = base[key];
  }
  return base;
}

/** Name the fields that show such values, for as long as they hold them. @param {Page<State>} [page] */
export function nameUnlinked(page) {
  const labels = (page?.fields ?? []).flatMap(([key, field]) => {
    const value = page?.state[key];
    const shown = field.isConnected && !field.closest("[hidden]") && [value].flat().join("").trim();
    // A choice has no <label>, and needs no mention: it shows what is chosen.
    return (shown && value === unlinked[key] && field.querySelector("label.label")?.textContent) || [];
  });
  const text = labels.length ? `Not in the link, so ${origin}: ${[...new Set(labels)].join(", ")}.` : "";
  if (text !== byId("unlinked").textContent) fill(byId("unlinked"), text && callout("warn", text));
}

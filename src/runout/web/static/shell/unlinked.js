/** The values that a link leaves out: where they come from, and telling the player so. */

import { callout } from "../ui/blocks.js";
import { byId, fill } from "../ui/dom.js";

/** @import { Link } from "./link.js" */
/** @import { Page, PageModule, State } from "./pages.js" */

/** @type {State} */
let unlinked = {};
/** Which of those keys the page held before. The rest have its example. @type {Set<string>} */
const fromBefore = new Set();

/**
 * The state that a link is laid over.
 * @param {Link} link
 * @param {PageModule} module
 * @param {State} [held] what the page last held
 */
export function baseOf({ values, fresh }, { example, blank, addedKeys = [], lastingKeys = [] }, held) {
  /** @type {State} */
  const base = Object.assign({}, example, fresh && blank);
  fromBefore.clear();
  unlinked = {};
  for (const key in base) {
    // A state held from before an upgrade may have other keys.
    const fits = held && typeof held[key] === typeof base[key];
    const kept = fits && (!fresh || (lastingKeys.includes(key) && held[key] !== example[key]));
    if (kept || !fresh) fromBefore.add(key);
    if (kept && !(values.size > 0 && addedKeys.includes(key))) base[key] = held[key];
    const leftOut = (fresh || values.size > 0) && !values.has(key);
    if (leftOut && (fresh || `${base[key]}` !== `${example[key]}`)) unlinked[key] = base[key];
  }
  return base;
}

/** Name the fields that show such values, for as long as they hold them. @param {Page<State>} [page] */
export function nameUnlinked(page) {
  const shown = (page?.fields ?? []).filter(([key, field]) => {
    const value = page?.state[key];
    const visible = field.isConnected && !field.closest("[hidden]") && [value].flat().join("").trim();
    return visible && value === unlinked[key];
  });
  const sentences = [false, true].flatMap((before) => {
    // A choice has no <label>, and needs no mention: it shows what is chosen.
    const labels = shown.flatMap(
      ([key, field]) =>
        (fromBefore.has(key) === before && field.querySelector("label.label")?.textContent) || [],
    );
    const origin = before ? "kept from before" : "only an example";
    return labels.length ? `Not in the link, so ${origin}: ${[...new Set(labels)].join(", ")}.` : [];
  });
  const text = sentences.join(" ");
  if (text !== byId("unlinked").textContent) fill(byId("unlinked"), text && callout("warn", text));
}

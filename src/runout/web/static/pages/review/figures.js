/** Figures that open the hands behind them, and panels that are drawn again only when their answer changes. */

import { fill, h } from "../../ui/dom.js";
import { percent } from "../../ui/format.js";
import { held, stepOf, WHOLE_LIST } from "./state.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Group } from "./session.js" */
/** @import { ReviewPage, ReviewState } from "./state.js" */
/** @import { View } from "./viewer.js" */

/** Every hand that the hero was dealt in to is an opportunity to see a flop. */
export const DEALT_IN = "opportunity:saw_flop";

/** @param {ReviewPage} page @param {string[]} behind filters, as the state holds them @param {string} [sort] */
export function showHands(page, behind, sort = page.state.sort) {
  goTo(page, { ...WHOLE_LIST, view: "hands", behind: held(behind), sort, hand: "", step: "" });
}

/**
 * @param {ReviewPage} page @param {string} hand its key @param {number} [decision] the step to open on
 * @param {Partial<ReviewState>} [list] the one that Previous and Next go through
 */
export function showHand(page, hand, decision, list) {
  goTo(page, { ...list, view: "hands", hand, step: decision === undefined ? "" : stepOf(decision) });
}

/**
 * Show something else in the place of what was pressed. The window and the focus go to its top.
 * @param {ReviewPage} page @param {Partial<ReviewState>} change
 */
export function goTo(page, change) {
  page.set(change);
  const tabs = document.querySelector(".review-bar");
  if (tabs && tabs.getBoundingClientRect().top < 0) tabs.scrollIntoView({ block: "start" });
  /** @type {HTMLElement | null} */ (document.querySelector(".review"))?.focus({ preventScroll: true });
}

/** @param {ReviewPage} page @param {Child} figure @param {string[]} behind @param {string} [sort] */
export function opener(page, figure, behind, sort) {
  const click = () => showHands(page, behind, sort);
  return h("button", { type: "button", class: "opener", title: "Show these hands", on: { click } }, figure);
}

/** @param {boolean} unsure @param {string} figure */
export function rough(unsure, figure) {
  return unsure ? h("span", { class: "rough" }, figure, "*") : figure;
}

/** @param {ReviewPage} page @param {Group} group @param {keyof typeof import("./names.js").STATISTICS} key @param {string[]} behind */
export function frequency(page, group, key, behind) {
  const { made, opportunities } = group[key];
  if (!opportunities) return "–";
  const figure = rough(group.few_opportunities.includes(key), percent(made / opportunities, 0));
  return opener(page, figure, [...behind, `${made ? "made" : "missed"}:${key}`]);
}

/**
 * @template [V=View]
 * @param {(view: V) => unknown[]} facts what the drawing depends on
 * @param {(view: V) => Child} draw
 */
export function part(facts, draw) {
  const element = h("div", { class: "stack review-part" });
  /** @type {unknown[] | undefined} */
  let drawn;
  return {
    element,
    /** @param {V} view */
    show(view) {
      const now = facts(view);
      if (!now.every((fact, at) => drawn && fact === drawn[at])) refill(element, draw(view));
      drawn = now;
    },
  };
}

/** Draw anew, and leave the focus in its place. @param {HTMLElement} element @param {Child} content */
export function refill(element, content) {
  const controls = () => [...element.querySelectorAll("a, button, input, select, summary")];
  const at = controls().indexOf(/** @type {Element} */ (document.activeElement));
  fill(element, content);
  /** @type {HTMLElement | undefined} */ (controls()[at])?.focus({ preventScroll: true });
}

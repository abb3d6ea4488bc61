/** What the page holds, and the filters that follow from it. */

import { handlesOf } from "./sources.js";

/** In the place of a view: what suits the hands is chosen once they are read. */
export const FIRST = "first";

export const defaults = {
  /** Empty in a link from before there were views, whose other keys say what it showed. */
  view: "",
  /** Pasted hands. With no hands pasted, dropped or kept, the page shows its sample. */
  text: "",
  /** Names each drop of files, which are too large and too private for a link. */
  files: [""],
  hero: "",
  currency: "",
  /** A column of the list of hands, after a minus sign for largest first. */
  sort: "-time",
  /** The key of the hand in the replayer, and the step shown. */
  hand: "",
  step: "",
  /** Names a paste that is too long for a link. */
  paste: "",
  /** "no" leaves the kept hands out. */
  kept: "",
  /** What every figure is narrowed to, each as "position:BB". */
  only: [""],
  since: "",
  until: "",
  by: "position",
  /** What the list alone is narrowed to, by a press on a figure, in the same form as `only`. */
  behind: [""],
  /** The id of the leak whose hands the list has. */
  leak: "",
  search: "",
  /** How many hands come before those in the list. */
  start: "",
  /** The seat whose opening hands are shown. */
  seat: "",
  /** The one game that the figures are of. Empty leaves the choice to the hands. */
  game: "",
};

/** @typedef {Readonly<typeof defaults>} ReviewState */
/** @typedef {import("../../shell/pages.js").Page<typeof defaults>} ReviewPage */

export const WHOLE_LIST = { behind: [""], leak: "", search: "", start: "" };
/** Other hands must not be hidden by what was chosen among the last. */
export const FRESH_VIEW = {
  ...WHOLE_LIST,
  only: [""],
  since: "",
  until: "",
  currency: "",
  game: "",
  hand: "",
  step: "",
};
export const NEW_HANDS = { ...FRESH_VIEW, view: FIRST };

export const example = {};

/**
 * A kept hand opens among all of the kept hands, and what the player had pasted or dropped stays.
 * @param {import("../../shell/situation.js").Situation} situation
 * @param {import("../../shell/gaps.js").Gaps<typeof defaults>} gaps
 */
export function take({ kept_hand: hand, step, history, player, notes }, { before }) {
  if (notes?.review) return { ...before, ...notes.review, view: "hands" };
  if (history) return { ...before, ...NEW_HANDS, text: history, paste: "", hero: player ?? "" };
  if (!hand) return { ...before, ...NEW_HANDS };
  return { ...before, ...FRESH_VIEW, kept: "", view: "hands", hand, step: step ? stepOf(Number(step)) : "" };
}

/** @param {ReviewState} state */
export function give(state) {
  return { held: handlesOf(state).join(), hero_name: state.hero };
}

/** The replay's step that shows a decision. It counts from 1. @param {number} decision */
export function stepOf(decision) {
  return String(decision + 1);
}

/** A list as the state holds it, which is never empty. @param {readonly string[]} items */
export function held(items) {
  return items.some(Boolean) ? items.filter(Boolean) : [""];
}

/** @param {readonly string[]} items such as "position:BB" @returns {[string, string][]} */
export function pairsOf(items) {
  return items.filter(Boolean).map((item) => {
    const [name, ...value] = item.split(":");
    return [name, value.join(":")];
  });
}

/** @param {ReviewState} state @returns {Record<string, string>} */
export function filtersOf({ only, since, until, game }) {
  return { ...Object.fromEntries(pairsOf(only)), since, until, game };
}

/** @param {ReviewState} state @param {string} currency @returns {Record<string, string>} */
export function listFiltersOf(state, currency) {
  return {
    ...filtersOf(state),
    currency,
    ...Object.fromEntries(pairsOf(state.behind)),
    search: state.search,
  };
}

/** The choices in a spot, side by side. */

import { badge } from "../../ui/blocks.js";
import { h } from "../../ui/dom.js";
import { capitalised, number, percent } from "../../ui/format.js";
import { gain } from "../shared/explanation.js";

/**
 * @typedef {object} Action
 * @property {number} amount
 * @property {number} ev
 * @property {number} std_error
 * @property {number} sd
 * @property {number} loss_chance
 * @property {number} [fold_frequency] this and the rest are for a bet or a raise
 * @property {number} [break_even]
 * @property {number | null} [equity_when_called]
 * @property {{fold_frequency: number, ev: number}[]} [ev_by_fold_frequency]
 */
/** @typedef {Action & {name: string, best: boolean}} Choice */

/**
 * Each action once: the server lists the best of several sizes under a second name too.
 * @param {Record<string, Action>} actions
 * @param {string} best
 * @returns {Choice[]}
 */
export function choicesOf(actions, best) {
  const keys = Object.keys(actions);
  const verbOf = (/** @type {string} */ key) => key.split(" ")[0];
  return keys
    .filter((key) => !keys.some((other) => other.startsWith(`${key} `)))
    .map((key) => {
      const [verb, action] = [verbOf(key), actions[key]];
      const size = action.amount ? `${verb === "raise" ? " to" : ""} ${number(action.amount)}` : "";
      const isBest = verb === verbOf(best) && action.amount === actions[best].amount;
      return { ...action, name: capitalised(verb) + size, best: isBest };
    });
}

/** @param {Choice[]} choices */
export function actionTiles(choices) {
  return h("div", { class: "choices" }, choices.map(tile));
}

/** @param {Choice} choice */
function tile({ name, best, ev, std_error: error, sd, loss_chance: loses, fold_frequency: folds, ...raise }) {
  const facts = [
    ["Loses", percent(loses)],
    ["Standard deviation", number(sd)],
  ];
  if (error > 0) facts.unshift(["Standard error", `±${number(error, 3)}`]);
  if (folds !== undefined) {
    facts.push(["Villain folds", percent(folds)], ["Folds to break even", percent(raise.break_even)]);
    facts.push(["Equity when called", percent(raise.equity_when_called)]);
  }
  const rows = facts.map(([term, value]) => h("div", {}, h("dt", {}, term), h("dd", {}, value)));
  return h(
    "div",
    { class: best ? "choice best" : "choice", role: "group", "aria-label": name },
    h("div", { class: "row spread" }, h("h3", {}, name), best && badge("Best", "good", "crown")),
    h("strong", { class: "stat-value" }, gain(ev)),
    name === "Fold" ? h("p", { class: "hint" }, "The others are measured from here.") : h("dl", {}, rows),
  );
}

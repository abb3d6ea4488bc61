/** The choices in a spot, side by side. */

import { badge } from "../../ui/blocks.js";
import { h } from "../../ui/dom.js";
import { number, percent } from "../../ui/format.js";
import { chips } from "../shared/amounts.js";
import { gain } from "../shared/explanation.js";

/**
 * @typedef {object} Action
 * @property {"fold" | "check" | "call" | "bet" | "raise"} kind
 * @property {string} label
 * @property {boolean} best
 * @property {number} size
 * @property {number} ev
 * @property {number} std_error
 * @property {number} sd
 * @property {number | null} showdown_loss
 * @property {number} [fold_frequency] this and the rest are for a bet or a raise
 * @property {number} [break_even]
 * @property {number | null} [equity_when_called]
 * @property {{fold_frequency: number, ev: number}[]} [ev_by_fold_frequency]
 */

/** @param {{choices: string[], actions: Record<string, Action>}} answer */
export function choicesOf({ choices, actions }) {
  return choices.map((key) => actions[key]);
}

/** @param {Action[]} choices */
export function actionTiles(choices) {
  return h("div", { class: "choices" }, choices.map(tile));
}

/** @param {Action} choice */
function tile({ kind, label: name, best, ev, std_error: error, fold_frequency: folds, ...raise }) {
  const facts = [
    ["Beaten at showdown", percent(raise.showdown_loss)],
    ["Standard deviation", chips(raise.sd)],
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
    kind === "fold" ? h("p", { class: "hint" }, "The others are measured from here.") : h("dl", {}, rows),
  );
}

/** The shape of a solution, and what the parts of the page share in showing one. */

import { h } from "../../ui/dom.js";
import { capitalised, percent } from "../../ui/format.js";

/**
 * @typedef {[number | null, number | null]} Pair the player out of position first
 * @typedef {{name: string, combos: number, share: number, fill: number, frequencies: number[],
 *   equity: number | null, ev: number | null}} Group
 * @typedef {{card: string, chance: number, equity: Pair, ev: Pair, frequencies: Record<string, number>}} CardEffect
 * @typedef {{action: string, pot: number, raised: number, risked: number, total_pot: number, to_call: number,
 *   equity_needed: number, bluffs: number | null, folds_needed: number | null, folds: number | null}} Price
 * @typedef {{line: string[], board: string, pot: number, stacks: number[], chance: number, player: 0 | 1 | null,
 *   actions: string[], kinds: string[], amounts: number[], all_in: boolean[], frequencies: number[],
 *   range_texts: string[], equity: Pair, ev: Pair, reach: Record<string, number>,
 *   strategy: Record<string, number[]>, action_ev: Record<string, (number | null)[]>,
 *   combo_equity: Record<string, number | null>, grid: Group[], holdings: Group[], cards: CardEffect[],
 *   bets: Price[], facing: Price | null, notices: string[]}} TreeNode
 * @typedef {{exploitability: number, finished: boolean, iterations: number, rake: number,
 *   rake_cap: number | null, node: TreeNode, notices: string[]}} Solution
 */

export const PLAYERS = ["OOP", "IP"];

/** Less than this is a trace that averaging has left. */
export const FEWEST_COMBOS = 0.005;

/** A frequency to a tenth of a percent, which is finer than a solve settles it. @param {number | null} share */
export const often = (share) => percent(share && Math.round(share * 1000) / 1000);

/** @param {TreeNode} node @param {number} at */
export function actionTitle({ actions, all_in }, at) {
  return capitalised(actions[at]) + (all_in[at] ? ", all-in" : "");
}

/** Folds are blue and checks and calls green. Bets run from amber to red as they grow. @param {TreeNode} node */
export function actionColours({ kinds }) {
  const first = kinds.findIndex((kind) => kind === "bet" || kind === "raise");
  return kinds.map((kind, at) => {
    if (kind === "fold") return "var(--fold)";
    if (at < first || first < 0) return "var(--passive)";
    const largeness = kinds.length - 1 > first ? (at - first) / (kinds.length - 1 - first) : 1;
    return `color-mix(in oklab, var(--large-bet) ${100 * largeness}%, var(--small-bet))`;
  });
}

/** Stripes as wide as each action's share. @param {readonly string[]} colours @param {readonly number[]} shares */
export function stripes(colours, shares) {
  let end = 0;
  const stops = shares.map((share, at) => {
    end += 100 * share;
    return `${colours[at]} 0 ${end}%`;
  });
  return `linear-gradient(to right, ${stops.join()})`;
}

/** It is decoration: show the figures too. @param {readonly string[]} colours @param {readonly number[]} shares */
export function splitBar(colours, shares) {
  return h("span", {
    class: "split-bar",
    "aria-hidden": true,
    vars: { "--stripes": stripes(colours, shares) },
  });
}

/** The answer to `fold-equity`: the folds needed, and the EV at each fold frequency. */

import { lineChart } from "../../charts/line-chart.js";
import { panel, stat } from "../../ui/blocks.js";
import { number, percent, signed } from "../../ui/format.js";
import { conclusionLine, gauge, toneOf, workingPanel } from "../shared/explanation.js";
import { stats } from "../shared/layout.js";

/** @import { Explained } from "../shared/explanation.js" */

/**
 * @typedef {object} Figures
 * @property {number} facing
 * @property {number} equity
 * @property {number} opponents
 * @property {number} break_even
 * @property {number} each_must_fold
 * @property {number} minimum_defence
 * @property {number} called_ev
 * @property {number} passive_ev
 * @property {number | null} fold_frequency
 * @property {number | null} fold_equity
 * @property {number | null} ev
 * @property {{fold_frequency: number, ev: number}[]} ev_by_fold_frequency
 */
/** @typedef {Figures & Explained} FoldEquity */

/** @param {FoldEquity} answer */
export function showAnswer(answer) {
  return [breakEvenPanel(answer), panel("EV by fold frequency", evChart(answer)), workingPanel(answer)];
}

/** @param {FoldEquity} answer */
function breakEvenPanel(answer) {
  const { ev, each_must_fold: need, fold_frequency: have, called_ev: called } = answer;
  const note = answer.opponents > 1 ? `${percent(need)} from each opponent` : "to break even";
  return panel(
    "Break-even",
    stats(
      stat("Folds needed", percent(answer.break_even), { large: true, note }),
      stat("Minimum defence", percent(answer.minimum_defence), { note: "their side of it" }),
      answer.equity > 0 && stat("EV when called", signed(called), { note: `with ${percent(answer.equity)}` }),
      ev !== null && [
        stat("Fold equity", number(answer.fold_equity), { note: "won at once" }),
        stat(`EV of the ${answer.facing ? "raise" : "bet"}`, signed(ev), {
          tone: toneOf(ev),
          note: "on average",
        }),
      ],
    ),
    gauge({ have, need, name: "they fold" }),
    conclusionLine(toneOf(ev), answer.conclusion),
  );
}

/** @param {FoldEquity} answer */
function evChart({ ev_by_fold_frequency: curve, each_must_fold: need, fold_frequency: have, ev, ...answer }) {
  const [active, passive] = answer.facing ? ["Raising", "Calling"] : ["Betting", "Checking"];
  const series = [
    { name: active, points: curve.map((point) => /** @type {const} */ ([point.fold_frequency, point.ev])) },
  ];
  if (answer.passive_ev > 0) {
    series.push({ name: passive, points: curve.map((point) => [point.fold_frequency, answer.passive_ev]) });
  }
  return lineChart({
    label: `The EV of ${active.toLowerCase()} against how often they fold. It breaks even at ${percent(need)}.`,
    series,
    x: {
      label: answer.opponents > 1 ? "How often each opponent folds" : "How often they fold",
      format: (share) => percent(share, 0),
      detail: (share) => `They fold ${percent(share)}`,
    },
    y: { label: "EV", detail: signed },
    height: 300,
    marks: [
      ...(need > 0 ? [{ x: need, y: 0, label: `Breaks even at ${percent(need)}` }] : []),
      ...(have === null || ev === null ? [] : [{ x: have, y: ev, label: `Your read: ${signed(ev)}` }]),
    ],
  });
}

/** The answer to `spot`: each action's worth, the outs, and where the answer flips. */

import { cardFace } from "../../cards/card.js";
import { lineChart } from "../../charts/line-chart.js";
import { panel, stat } from "../../ui/blocks.js";
import { h } from "../../ui/dom.js";
import { accuracy, counted, percent } from "../../ui/format.js";
import { chips, worth } from "../shared/amounts.js";
import { evByBetPanel } from "../shared/ev-by-bet.js";
import { conclusionLine, gauge, workingPanel } from "../shared/explanation.js";
import { aside, hint, stats } from "../shared/layout.js";
import { byTotal } from "../shared/price.js";
import { actionTiles } from "./actions.js";

/** @import { Answer } from "../../api/client.js" */
/** @import { Action } from "./actions.js" */

/** @typedef {NonNullable<Spot["outs"]>} Outs */
/** @typedef {Answer<"spot">} Spot */

/** @param {Spot} answer */
export function verdictTone({ verdict }) {
  if (verdict === null) return "warn";
  if (verdict === "check") return "neutral";
  return verdict === "fold" ? "bad" : "good";
}

/** @type {import("../shared/calculator.js").Detail<Spot, import("./state.js").SpotState>[]} */
export const DETAILS = [
  ["", "Equity and outs", equityPanel],
  ["flips", "Where it flips", flipPanels],
  ["working", "The working", workingPanel],
];

/** @param {Spot} answer */
export function decisionPanel(answer) {
  return panel(
    { title: "The decision", aside: aside(accuracy(answer, answer.std_error)) },
    actionTiles(Object.values(answer.actions)),
    conclusionLine(verdictTone(answer), answer.conclusion),
  );
}

/** A total pot does not say what the bet was. @param {Spot} answer @param {import("./state.js").SpotState} state */
function flipPanels(answer, state) {
  const byBet =
    answer.to_call > 0 && !byTotal(state) && evByBetPanel({ ...answer, ev: answer.actions.call.ev });
  const byFolds = foldsPanel(Object.values(answer.actions));
  if (byBet || byFolds) return [byBet, byFolds];
  return panel(
    "Where the answer flips",
    hint("Give the pot and a bet that you face, or a size to raise to."),
  );
}

/** @param {Spot} answer */
function equityPanel(answer) {
  const { equity, equity_needed: need, equity_to_keep: keep, to_call: bet, outs, next_bet: later } = answer;
  const moreBets = later !== null || keep !== null;
  return panel(
    "Equity and outs",
    stats(
      stat("Your equity", percent(equity), { note: "against the whole range" }),
      outs?.to_come === 2 &&
        stat("Next card alone", percent(answer.next_card_equity), { note: "best hand on the turn" }),
      bet > 0 && stat("Equity needed", percent(need), { note: moreBets ? "with no later bet" : "to call" }),
      keep !== null &&
        stat("Equity to keep", percent(keep, 0), { note: "of yours, for a call to break even" }),
      outs &&
        !outs.ahead &&
        stat(`Rule of ${2 * outs.to_come}`, percent(outs.rule_of_thumb, 0), {
          note: `claimed for ${counted(outs.clean.length + outs.dirty.length, "out")}`,
        }),
    ),
    // With a later bet, having the equity needed no longer settles the call.
    bet > 0 && !moreBets && gauge({ have: equity, need }),
    outs?.ahead && hint("You are ahead now, so you have no outs to count."),
    outs && [
      cardList(counted(outs.clean.length, "clean out"), outs.clean),
      cardList(`${counted(outs.dirty.length, "dirty out")}: best then, but often beaten`, outs.dirty),
      cardList(counted(outs.split.length, "split out"), outs.split),
    ],
    later &&
      cardList(
        `Call the next bet of ${chips(later.bet)} on these (${percent(later.call_chance)})`,
        later.calls_on,
      ),
  );
}

/** @param {string} title @param {readonly string[]} cards */
function cardList(title, cards) {
  if (cards.length === 0) return null;
  const faces = cards.map((card) => cardFace(card, "small"));
  return h("div", {}, h("span", { class: "label" }, title), h("div", { class: "row tight" }, faces));
}

/** @param {Action[]} choices */
function foldsPanel(choices) {
  const raises = choices
    .filter((choice) => "fold_frequency" in choice)
    .map(({ label: name, ev, ev_by_fold_frequency: curve, fold_frequency: folds }) => ({
      name,
      ev,
      curve,
      folds,
    }));
  const passive = choices.filter((choice) => !("fold_frequency" in choice)).sort((a, b) => b.ev - a.ev)[0];
  if (raises.length === 0) return null;
  const lines = [
    ...raises,
    { name: passive.label, curve: raises[0].curve.map((point) => ({ ...point, ev: passive.ev })) },
  ];
  const chart = lineChart({
    label: "The EV of each size against how often the villain folds.",
    series: lines.map(({ name, curve }) => ({ name, points: curve.map((at) => [at.fold_frequency, at.ev]) })),
    x: { label: "How often the villain folds", format: (share) => percent(share, 0), detail: percent },
    y: { label: "EV", detail: worth },
    marks: raises
      .slice(0, 3)
      .map(({ ev, folds }) => ({ x: folds, y: ev, label: `${worth(ev)} at ${percent(folds, 0)}` })),
  });
  return panel("What folds are worth", chart);
}

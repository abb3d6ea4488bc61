/** The answer to `bankroll`: the risk, the fan of results, and the risk at each bankroll. */

import { lineChart } from "../../charts/line-chart.js";
import { panel, stat } from "../../ui/blocks.js";
import { counted, number, percent, signed } from "../../ui/format.js";
import { conclusionLine, workingPanel } from "../shared/explanation.js";
import { hint, stats } from "../shared/layout.js";

/** @import { Answer } from "../../api/client.js" */
/** @typedef {Answer<"bankroll">["after_hands"]} Spread */
/** @typedef {Answer<"bankroll">} Bankroll */

const SMALLEST_RISK = 1e-9; // so that a tiny risk shows as "<0.01%", and never as none

/** @type {import("../shared/calculator.js").Detail<Bankroll>[]} */
export const DETAILS = [
  ["", "Results to expect", resultsPanel],
  ["bankrolls", "Other bankrolls", bankrollPanel],
  ["working", "The working", workingPanel],
];

/** @param {{bankroll_needed: number | null}} answer */
export const verdictTone = (answer) => (answer.bankroll_needed === null ? "bad" : "neutral");

/** @param {number} chance */
export const riskText = (chance) => percent(Math.max(chance, SMALLEST_RISK), 2).replace(/\.00%/, "%");

/** @param {number} amount */
const bigBlinds = (amount) => `${signed(amount, Math.abs(amount) < 10 ? 2 : 0)} bb`;

/** @param {Bankroll} answer */
export function riskPanel(answer) {
  const { risk_of_ruin: ruin, risk, bankroll, bankroll_needed: needed, after_hands: after } = answer;
  const rates = [answer.win_rate_low_95, answer.win_rate_high_95].map((rate) => signed(rate, 1));
  const enough = needed === null ? "None is enough" : `${number(Math.ceil(needed))} bb`;
  const held = bankroll === null ? "with any bankroll" : `with ${number(bankroll)} bb`;
  return panel(
    "The risk",
    stats(
      ruin !== null && stat("Risk of ruin", riskText(ruin), { large: true, note: held }),
      stat("Bankroll needed", enough, { large: ruin === null, note: `for a risk of ${riskText(risk)}` }),
      stat("Chance of a loss", percent(after.loss_chance), { note: `after ${counted(after.hands, "hand")}` }),
      answer.measured_hands !== null &&
        stat("Chance that you are a losing player", percent(answer.losing_player_chance), {
          note: `the true rate may be ${rates.join(" to ")} bb/100`,
        }),
    ),
    conclusionLine(verdictTone(answer), answer.conclusion),
  );
}

/** @param {Bankroll} answer */
function resultsPanel({ results_by_hands: stages, after_hands: after }) {
  const line = (/** @type {string} */ name, /** @type {keyof Spread} */ key) => ({
    name,
    points: stages.map((stage) => /** @type {const} */ ([stage.hands, stage[key]])),
  });
  const span = `${bigBlinds(after.low_95)} to ${bigBlinds(after.high_95)}`;
  const chart = lineChart({
    label: `The range of results as hands are played. At the end, 95% of players are from ${span}.`,
    series: [line("Expected", "expected"), line("Worst 1 in 40", "low_95"), line("Best 1 in 40", "high_95")],
    bands: [
      stages.map((stage) => [stage.hands, stage.low_95, stage.high_95]),
      stages.map((stage) => [stage.hands, stage.low_70, stage.high_70]),
    ],
    x: { label: "Hands", detail: (hands) => counted(hands, "hand") },
    y: { label: "Big blinds won", detail: bigBlinds },
    height: 280,
  });
  const note = `Of 100 players just like you, 70 end in the inner band, and 95 from ${span}.`;
  return panel(`Results over ${counted(after.hands, "hand")}`, chart, hint(note));
}

/** @param {Bankroll} answer */
function bankrollPanel({
  risk_by_bankroll: curve,
  bankroll,
  risk_of_ruin: ruin,
  risk,
  bankroll_needed: needed,
}) {
  if (needed === null) return panel("Risk by bankroll", hint("No bankroll brings the risk that low."));
  const marks = [{ x: needed, y: risk, label: `${riskText(risk)} at ${number(Math.ceil(needed))}` }];
  if (bankroll !== null && ruin !== null) marks.unshift({ x: bankroll, y: ruin, label: "Yours" });
  const chart = lineChart({
    label: "The risk of ruin, which falls as the bankroll grows.",
    series: [{ name: "Risk of ruin", points: curve.map((at) => [at.bankroll, at.risk_of_ruin]), area: true }],
    x: { label: "Bankroll in big blinds", detail: (size) => `${number(size, 0)} bb` },
    y: { label: "Risk of ruin", min: 0, max: 1, format: (chance) => percent(chance, 0), detail: riskText },
    marks,
  });
  return panel("Risk by bankroll", chart);
}

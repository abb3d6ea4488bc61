/** The same question for a tournament player, whose results are simulated. */

import { lineChart } from "../../charts/line-chart.js";
import { Form } from "../../forms/form.js";
import { filledIn } from "../../forms/live-answer.js";
import { dataTable, guide, panel, stat } from "../../ui/blocks.js";
import { counted, margin, number, percent, signed } from "../../ui/format.js";
import { calculator } from "../shared/calculator.js";
import { conclusionLine, workingPanel } from "../shared/explanation.js";
import { aside, fields, hint, stats } from "../shared/layout.js";
import { riskText, verdictTone } from "./answer.js";

/** @import { Answer } from "../../api/client.js" */
/** @import { Page } from "../../shell/pages.js" */
/** @import { defaults } from "./state.js" */
/** @typedef {Answer<"tournament-bankroll">} Bankroll */

const SEED = 1; // so that a link gives the same figures
const GUIDE = {
  "How to read it": [
    "Risk of ruin is the chance of ever having less than one buy-in, if you play on for good and take nothing out.",
    "A downswing is the deepest fall from an earlier peak.",
  ],
  Limits: [
    "Your return is taken as certain, and even thousands of large tournaments do not measure it well. Try a lower one too.",
    "Bounties are left out. They make the swings smaller.",
  ],
};

/** @param {Page<typeof defaults>} page @param {() => boolean} isShown */
export function tournamentsView(page, isShown) {
  const form = new Form(page);
  const inputs = panel(
    "Your tournaments",
    fields(
      form.text("entrants", { label: "Entrants" }),
      form.text("roi", { label: "Return (ROI)", placeholder: "20%" }),
      form.text("buy_in", { label: "Buy-in" }),
      form.text("fee", { label: "Fee", placeholder: "Optional" }),
      form.text("payouts", {
        label: "Payouts",
        placeholder: "Usual for the field",
        hint: "Money, percentages, or a name such as 9-max.",
        wide: true,
      }),
      form.text("funds", { label: "Bankroll", placeholder: "Optional", field: "bankroll" }),
      form.text("risk", { label: "Risk you accept", placeholder: "5%" }),
      form.text("tournaments", { label: "Tournaments to play", placeholder: "1,000", wide: true }),
    ),
  );
  return calculator(form, {
    inputs,
    notes: guide(GUIDE),
    command: "tournament-bankroll",
    request({ entrants, buy_in, roi, fee, payouts, funds, risk, tournaments }) {
      const optional = filledIn({ fee, payouts, bankroll: funds, risk, tournaments });
      return isShown() ? { entrants, buy_in, roi, seed: SEED, ...optional } : null;
    },
    tone: verdictTone,
    render: riskPanel,
    details: [
      ["downswings", "Downswings", downswingsPanel],
      ["results", "Results to expect", fanPanel],
      ["working", "The working", workingPanel],
    ],
  });
}

/** @param {Bankroll} answer */
function riskPanel(answer) {
  const { risk_of_ruin: ruin, bankroll, buy_ins_needed: needed } = answer;
  const held =
    bankroll === null
      ? "with any bankroll"
      : `with ${counted(Math.floor(bankroll / answer.buy_in), "buy-in")}`;
  return panel(
    { title: "The risk", aside: aside(`${counted(answer.players_simulated, "player")} simulated`) },
    stats(
      ruin !== null && stat("Risk of ruin", riskText(ruin), { large: true, note: held }),
      stat("Buy-ins needed", needed === null ? "None is enough" : number(needed), {
        large: ruin === null,
        note: `for a risk of ${riskText(answer.risk)}`,
      }),
      stat("Chance of a loss", percent(Math.max(answer.loss_chance, 1e-9)), {
        note: `${margin(answer.loss_chance_error)}, after ${counted(answer.tournaments, "tournament")}`,
      }),
    ),
    conclusionLine(verdictTone(answer), answer.conclusion),
  );
}

/** @param {Bankroll} answer */
function downswingsPanel({ downswings, buy_in: cost, tournaments }) {
  const table = dataTable({
    label: "Downswings",
    columns: ["Happens to", "Buy-ins", "Money"],
    rows: downswings.map(({ chance, buy_ins: depth, std_error: error }) => [
      `1 player in ${number(1 / chance, 0)}`,
      [number(depth, 0), aside(` ±${number(1.96 * error, 1)}`)],
      number(depth * cost, 0),
    ]),
  });
  return panel(`Downswings in ${counted(tournaments, "tournament")}`, table);
}

/** @param {Bankroll} answer */
function fanPanel({ results_by_tournaments: stages, tournaments }) {
  const line = (/** @type {string} */ name, /** @type {keyof (typeof stages)[number]} */ key) => ({
    name,
    points: stages.map((stage) => /** @type {const} */ ([stage.tournaments, stage[key]])),
  });
  const buyIns = (/** @type {number} */ profit) => `${signed(profit, 0)} buy-ins`;
  const last = stages[stages.length - 1];
  const span = `${signed(last.low_95, 0)} to ${buyIns(last.high_95)}`;
  const chart = lineChart({
    label: `The range of results as tournaments are played. At the end, 95% of players are from ${span}.`,
    series: [line("Expected", "expected"), line("Worst 1 in 40", "low_95"), line("Best 1 in 40", "high_95")],
    bands: [
      stages.map((stage) => [stage.tournaments, stage.low_95, stage.high_95]),
      stages.map((stage) => [stage.tournaments, stage.low_70, stage.high_70]),
    ],
    x: { label: "Tournaments", detail: (count) => counted(count, "tournament") },
    y: { label: "Buy-ins won", detail: buyIns },
    height: 280,
  });
  const note = `Of 100 players just like you, 70 end in the inner band, and 95 from ${span}.`;
  return panel(`Results over ${counted(tournaments, "tournament")}`, chart, hint(note));
}

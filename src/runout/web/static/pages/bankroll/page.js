/** The swings to expect, and the risk of going broke. */

import { Form } from "../../forms/form.js";
import { filledIn } from "../../forms/live-answer.js";
import { guide, panel } from "../../ui/blocks.js";
import { views } from "../../ui/views.js";
import { calculator } from "../shared/calculator.js";
import { fields } from "../shared/layout.js";
import { DETAILS, riskPanel, verdictTone } from "./answer.js";
import { tournamentsView } from "./tournaments.js";

/** @import { Page } from "../../shell/pages.js" */
/** @import { defaults } from "./state.js" */

export { stylesheet } from "../shared/calculator.js";
export { defaults, example, give, take } from "./state.js";

const GUIDE = {
  "How to read it": [
    "Risk of ruin is the chance of ever losing the whole bankroll, if you play on for good at one stake and take nothing out.",
    "The Review page measures your win rate and standard deviation, and brings them here.",
  ],
  Limits: [
    "A measured win rate is far from certain: after 100,000 hands it can still be 6 bb/100 out. Say how many hands it was measured over, and every figure allows for that.",
  ],
};

/** @param {Page<typeof defaults>} page */
export function mount(page) {
  /** @type {ReturnType<typeof views>} */
  const chooser = views(
    page,
    [
      ["cash", "Cash", cashView(page, () => chooser.shown() === "cash")],
      ["tournaments", "Tournaments", tournamentsView(page, () => chooser.shown() === "tournaments")],
    ],
    { label: "Game", detach: true },
  );
  page.tools.append(chooser.tabs);
  return chooser.body;
}

/** @param {Page<typeof defaults>} page @param {() => boolean} isShown */
function cashView(page, isShown) {
  const form = new Form(page);
  const inputs = panel(
    "Your game",
    fields(
      form.text("win_rate", { label: "Win rate", unit: "bb/100" }),
      form.text("sd", { label: "Standard deviation", unit: "bb/100" }),
      form.text("measured_hands", {
        label: "Measured over",
        unit: "hands",
        placeholder: "Optional",
        hint: "Left empty, the win rate is taken as certain.",
        wide: true,
      }),
      form.text("bankroll", { label: "Bankroll", unit: "bb", placeholder: "Optional" }),
      form.text("risk", { label: "Risk you accept", placeholder: "5%" }),
      form.text("hands", { label: "Hands to play", placeholder: "100,000", wide: true }),
    ),
  );
  return calculator(form, {
    inputs,
    notes: guide(GUIDE),
    command: "bankroll",
    request: ({ win_rate, sd, measured_hands, bankroll, risk, hands }) =>
      isShown() ? { win_rate, sd, ...filledIn({ measured_hands, bankroll, risk, hands }) } : null,
    tone: verdictTone,
    render: riskPanel,
    details: DETAILS,
  });
}

/** Calling an all-in, in prize money beside chips. */

import { barChart } from "../../charts/bar-chart.js";
import { Form } from "../../forms/form.js";
import { filledIn } from "../../forms/live-answer.js";
import { writeLink } from "../../shell/link.js";
import { dataTable, guide, panel, stat } from "../../ui/blocks.js";
import { pageLink } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { capitalised, number, percent, signed } from "../../ui/format.js";
import { calculator } from "../shared/calculator.js";
import { conclusionLine, gauge, toneOf, workingPanel } from "../shared/explanation.js";
import { extras } from "../shared/extras.js";
import { aside, fields, onward, stats } from "../shared/layout.js";
import { fieldAndPrizes } from "./field.js";

/** @import { Explained } from "../shared/explanation.js" */
/** @import { example, TournamentPage } from "./page.js" */

/**
 * @typedef {Record<"equity_needed" | "bubble_factor" | "equity" | "ev" | "chip_ev" | "std_error", number | null>
 *   & Record<"verdict" | "chip_verdict", string | null>
 *   & {exact: boolean, call: number, chip_equity_needed: number, endings: Record<string, Ending>}
 *   & Explained} IcmCall
 */
/** @typedef {{chance: number | null, stack: number, prize_equity: number}} Ending */

/** @type {Record<string, string>} */
const ENDINGS = { fold: "Fold", win: "Call and win", tie: "Call and tie", lose: "Call and lose" };
const GUIDE = {
  "How to read it": [
    "Losing your stack costs more prize money than doubling it gains, so a call needs more equity than the chips suggest.",
    "The bubble factor says how much more: at 2, a chip lost hurts twice as much as a chip won helps.",
  ],
  Limits: ["Everyone else has folded, and stacks are worth their ICM equity."],
};

/** @param {TournamentPage} page @param {() => boolean} isShown */
export function callView(page, isShown) {
  const form = new Form(page);
  const cards = panel(
    "The all-in",
    fields(
      form.hand("hand", { label: "Your hand" }),
      form.hand("villain", { label: "Villain" }),
      form.text("hero_seat", { label: "You are player" }),
      form.text("villain_seat", { label: "The villain is player" }),
    ),
    extras(page, "After the flop", ["board"], form.board("board")),
  );
  const chips = panel(
    "The tournament",
    fields(
      fieldAndPrizes(form),
      form.text("posted", { label: "Posted from each stack", placeholder: "Nothing" }),
      form.text("pot", { label: "Other dead money", placeholder: "0" }),
    ),
  );
  return calculator(form, {
    inputs: [cards, chips],
    notes: guide(GUIDE),
    command: "icm-call",
    request({ stacks, payouts, hand, villain, board, hero_seat, villain_seat, posted, pot }) {
      const optional = filledIn({ hand, villain, board, hero_seat, villain_seat, posted, pot });
      return isShown() ? { stacks, payouts, ...optional } : null;
    },
    render: (call, state) => [pricePanel(call, state), endingsPanel(call), workingPanel(call)],
  });
}

/** @param {IcmCall} call @param {typeof example} state */
function pricePanel({ equity, equity_needed: need, ev, chip_ev: chipEv, ...call }, { hand, villain, board }) {
  const how = call.exact ? "exact" : `sampled${ev === null ? "" : `, EV ±${number(call.std_error, 4)}`}`;
  const link = writeLink("table", { players: [hand, villain], board, dead: "" });
  return panel(
    { title: `${number(call.call)} to call`, aside: aside(how) },
    stats(
      stat("Equity needed", percent(need), {
        large: true,
        note: `${percent(call.chip_equity_needed)} for chips alone`,
      }),
      stat("Bubble factor", number(call.bubble_factor, 2, 2), { note: "1 in a cash game" }),
      ev !== null && [
        stat("EV in chips", signed(chipEv), {
          tone: toneOf(chipEv),
          note: capitalised(call.chip_verdict ?? ""),
        }),
        stat("EV in prize money", signed(ev), { tone: toneOf(ev), note: capitalised(call.verdict ?? "") }),
      ],
    ),
    need !== null && gauge({ have: equity, need }),
    conclusionLine(toneOf(ev), call.conclusion),
    ev !== null && onward(pageLink("Open on the table", link)),
  );
}

/** @param {IcmCall} call */
function endingsPanel({ endings }) {
  const all = Object.entries(endings).map(([key, ending]) => ({ name: ENDINGS[key], ...ending }));
  const folded = endings.fold.prize_equity;
  return panel(
    "Where the hand leaves you",
    dataTable({
      label: "Endings",
      columns: ["You", "Chance", "Stack", "Prize equity"],
      rows: all.map((end) => [
        end.name,
        percent(end.chance),
        number(end.stack),
        number(end.prize_equity, 2, 2),
      ]),
    }),
    h("h3", {}, "Prize money gained, against folding"),
    barChart({
      label: "Prize money gained against folding",
      bars: all.slice(1).map(({ name, prize_equity: worth }) => ({ name, value: worth - folded })),
      format: signed,
    }),
  );
}

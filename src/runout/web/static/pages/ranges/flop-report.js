/** The range's equity on every flop, by kind of flop. */

import { cardRow } from "../../cards/card.js";
import { Form } from "../../forms/form.js";
import { liveAnswer } from "../../forms/live-answer.js";
import { dataTable } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { capitalised, percent } from "../../ui/format.js";
import { hint } from "../shared/layout.js";
import { playersOf } from "./state.js";

/** @typedef {{chance: number, equity: number, strong: number[], draws: number[]}} Figures */
/** @typedef {{equity: number, flops: (Figures & {board: string})[], groups: (Figures & {name: string})[]}} FlopReport */

const EXTREMES = 5;
const COLUMNS = ["Flop", "Comes", "Equity", "Strong 1", "Strong 2", "Draws 1", "Draws 2"];

/** @param {import("./state.js").RangesPage} page */
export function flopReport(page) {
  const form = new Form(page);

  /** @param {string} board */
  function deal(board) {
    page.set({ board });
    scrollTo(0, 0); // to the grid, which now shows that flop
  }

  /** @param {string} title @param {FlopReport["flops"]} flops */
  function flopButtons(title, flops) {
    const chips = flops.map(({ board, equity }) =>
      button([cardRow(board), " ", percent(equity, 0)], () => deal(board), { look: "chip" }),
    );
    const label = h("span", { class: "label" }, title);
    return h("div", { role: "group", "aria-label": title }, label, h("div", { class: "row" }, chips));
  }

  /** @param {FlopReport} report */
  function render({ equity, flops, groups }) {
    const rows = groups.map((group) => [
      capitalised(group.name),
      percent(group.chance),
      h("b", {}, percent(group.equity)),
      ...[...group.strong, ...group.draws].map((share) => percent(share, 0)),
    ]);
    const ranked = flops.toSorted((a, b) => b.equity - a.equity);
    return [
      h("p", {}, `Player 1 has ${percent(equity)} before the flop. Press a flop to deal it.`),
      flopButtons("Best flops", ranked.slice(0, EXTREMES)),
      flopButtons("Worst flops", ranked.toReversed().slice(0, EXTREMES)),
      dataTable({ label: "Kinds of flop", columns: COLUMNS, rows }),
      hint(
        "Equity is player 1's. Strong is how much of each player's range has top pair or better, and Draws how much has a flush or straight draw.",
      ),
    ];
  }

  const answer = liveAnswer(form, {
    command: "flop-report",
    request: (state) =>
      state.flop_report && state.range.trim() ? { players: playersOf(state), dead: state.dead } : null,
    render,
    stoppable: true,
  });
  return h("section", { class: "panel" }, form.foldOut("flop_report", "Every flop", form.messages, answer));
}

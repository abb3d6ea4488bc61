/** The Ranges view: both players' hands side by side, and how their equity is spread. */

import { cardRow } from "../../cards/card.js";
import { lineChart } from "../../charts/line-chart.js";
import { linkTo } from "../../shell/link.js";
import { pick } from "../../shell/situation.js";
import { dataTable, panel, stat } from "../../ui/blocks.js";
import { pageLink } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { number, percent } from "../../ui/format.js";
import { noticeList } from "../../ui/notices.js";
import { often } from "../shared/actions.js";
import { typed } from "../shared/amounts.js";
import { handGrid, handOnGrid } from "../shared/hand-grid.js";
import { hint } from "../shared/layout.js";
import { byFigure, FIGURE_NOTES, FIGURES } from "./grid.js";
import { evText } from "./solution.js";
import { give, SIZE_KEYS } from "./state.js";

/** @import { Form } from "../../forms/form.js" */
/** @import { Player, Solution, TreeNode } from "./solution.js" */
/** @import { SolverState } from "./state.js" */

/** It can pass 100%. @param {number | null} share */
const realisedText = (share) => (share === null ? "–" : `${number(100 * share, 0)}%`);

/** @param {Form<SolverState>} form */
export function rangesView(form) {
  const { page } = form;
  const element = h("div", { class: "stack" });
  const sides = [0, 1].map(() => ({ grid: handGrid(page), combos: h("div") }));
  const figure = form.choice("figure", { label: "The grids show", choices: [["", "Range"], ...FIGURES] });
  const note = hint();
  /** @type {TreeNode | undefined} */
  let shown;
  let drawn = "";

  /** @param {Solution} solution */
  function draw(solution) {
    const { node } = solution;
    [shown, drawn] = [node, ""];
    drawHands(page.state);
    const columns = node.players.map((player, at) =>
      h(
        "div",
        { class: "one-range", role: "group", "aria-label": player.name },
        h("div", { class: "stats" }, h("h3", {}, player.name), totals(player, node.pot)),
        sides[at].grid.element,
        sides[at].combos,
      ),
    );
    const both = panel(
      { title: "Both ranges", aside: [cardRow(node.board), figure] },
      noticeList(node.notices),
      h("div", { class: "pair" }, columns),
      note,
      rangeLinks(solution, page),
    );
    both.classList.add("both-ranges");
    both.querySelector("h2")?.setAttribute("tabindex", "-1");
    fill(element, both, equityGraph(node));
  }

  /** @param {SolverState} state */
  function drawHands({ figure, hand }) {
    if (!shown || !element.checkVisibility() || drawn === `${figure} ${hand}`) return;
    drawn = `${figure} ${hand}`;
    for (const [at, { grid, combos }] of sides.entries()) {
      grid.draw(`${shown.names[at]}'s hands`, byFigure(shown, at, figure));
      fill(combos, comboTable(shown.players[at], hand, shown.pot));
    }
    fill(
      note,
      FIGURE_NOTES[figure],
      " A cell's height is how much of it comes here. Press one to see its combos.",
    );
  }

  page.watch(drawHands);
  return { element, draw };
}

/** @param {Player} player @param {number} pot */
function totals({ combos, equity, ev, realised }, pot) {
  return [
    stat("Combos", number(combos, 1)),
    stat("Equity", percent(equity)),
    stat("EV", evText(ev, pot)),
    stat("Realised", realisedText(realised)),
  ];
}

/** @param {Player} player @param {string} hand @param {number} pot */
function comboTable({ name, by_combo }, hand, pot) {
  const { cell, combo } = handOnGrid(hand);
  if (!cell) return undefined;
  const held = cell.combos.filter((each) => each in by_combo);
  if (held.length === 0) return hint(`${name} does not come here with ${cell.name}.`);
  const rows = held.map((each) => {
    const { combos, equity, ev, realised } = by_combo[each];
    return [cardRow(each), often(combos), percent(equity), evText(ev, pot), realisedText(realised)];
  });
  const columns = [cell.name, "Comes here", "Equity", "EV", "Realised"];
  return dataTable({
    twoLines: true,
    label: `${name}'s combos of ${cell.name}`,
    columns,
    rows,
    current: held.indexOf(combo ?? ""),
  });
}

/** @param {TreeNode} node */
function equityGraph({ players }) {
  const series = players.map(({ name, equity_graph: equities }) => ({
    name,
    points: equities.map((equity, at) => /** @type {const} */ ([(at + 0.5) / equities.length, equity])),
  }));
  const axis = { min: 0, max: 1, format: (/** @type {number} */ share) => percent(share, 0) };
  return (
    series.every(({ points }) => points.length > 0) &&
    panel(
      "Equity graph",
      lineChart({
        label: "Each player's equity, from the weakest hand of the range to the strongest",
        series,
        x: { ...axis, label: "Share of the range, weakest first" },
        y: { ...axis, label: "Equity", detail: percent },
        height: 280,
      }),
      hint(
        "The higher line has the stronger hands in that part of its range. The right end shows who has more of the nuts.",
      ),
    )
  );
}

/**
 * Each range as it comes to the node, on the Ranges page. What is only an example is left out, or it would come
 * back as the player's own.
 * @param {Solution} solution
 * @param {import("./state.js").SolverPage} page
 */
export function rangeLinks(
  { node: { range_texts: ranges, board, line, pot, stacks, facing, names } },
  { state, unconfirmed },
) {
  // Locks and the action so far are counted from the start, so further on only the sizes hold.
  const further = line.length > 0 && {
    notes: { solver: { ...pick(state, [...SIZE_KEYS, "method"]), aggressor: "" } },
    sizes: pick(state, ["bets", "raises", "accuracy"]),
    pot: typed(facing ? facing.pot : pot),
    stack: typed(Math.max(...stacks)),
  };
  const seats = ["oop", "ip"].map((key, seat) =>
    unconfirmed.stand_in.includes(key) ? {} : { range: ranges[seat] },
  );
  const unknown = ["board", "pot", "stack"].filter((key) => unconfirmed.stand_in.includes(key));
  const leftOut = Object.fromEntries(unknown.map((key) => [key, undefined]));
  const situation = { ...give(state), ...further, seats, board, ...leftOut };
  const links = names.map(
    (name, focus) =>
      seats[focus].range && pageLink(`${name}'s range here`, linkTo("ranges", { ...situation, focus })),
  );
  return ranges.every(Boolean) && h("div", { class: "row tight" }, links);
}

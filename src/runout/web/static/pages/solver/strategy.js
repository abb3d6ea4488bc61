/** The Strategy view: what the player to act does with each hand, or what each next card changes. */

import { cardRow } from "../../cards/card.js";
import { dataTable, panel, stat } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { percent } from "../../ui/format.js";
import { noticeList } from "../../ui/notices.js";
import { actionButtons, actionColours, often, splitBar } from "../shared/actions.js";
import { chips, typed, worth } from "../shared/amounts.js";
import { handGrid, handOnGrid } from "../shared/hand-grid.js";
import { hint, row } from "../shared/layout.js";
import { byAction, byFigure, FIGURE_NOTES, FIGURES } from "./grid.js";
import { lockForm } from "./locks.js";
import { rangeLinks } from "./ranges.js";
import { evText, SEATS } from "./solution.js";
import { sizesInWords } from "./status.js";
import { holdings, nextCards, prices } from "./tables.js";

/** @import { Form } from "../../forms/form.js" */
/** @import { Solution, TreeNode } from "./solution.js" */
/** @import { SolverPage, SolverState } from "./state.js" */

const FINER = 5; // times
const FINEST_OFFERED = 0.0001;

/** @param {Form<SolverState>} form @param {(line: readonly string[]) => void} goTo @param {() => void} solve */
export function strategyView(form, goTo, solve) {
  const { page } = form;
  const element = h("div", { class: "stack" });
  const grid = handGrid(page, drawCombos);
  const figure = form.choice("figure", { label: "The grid shows", choices: [["", "Strategy"], ...FIGURES] });
  const note = hint();
  const combos = h("div", { class: "open-hand" });
  /** @type {TreeNode | undefined} */
  let shown;
  let drawn = "";

  /** @param {Solution} solution */
  function draw(solution) {
    const { node } = solution;
    const go = (/** @type {string} */ step) => goTo([...node.line, step]);
    [shown, drawn] = [node, ""];
    drawHands(page.state);
    const head = [
      h("div", { class: "panel-head" }, h("h2", { tabindex: -1 }, titleOf(node)), cardRow(node.board)),
      noticeList(node.notices),
    ];
    const links = rangeLinks(solution, page);
    const main =
      node.player === null
        ? h(
            "section",
            { class: "panel" },
            head,
            figures(node),
            node.cards.length > 0 && nextCards(node, go),
            links,
          )
        : h(
            "section",
            { class: "panel decision" },
            h("div", { class: "stack choices" }, head, actionButtons(node, node.frequencies, go)),
            h("div", { class: "hands" }, grid.element, figure, note),
            h("div", { class: "stack details" }, figures(node), combos, links, lockForm(page, node, solve)),
          );
    const side = h("div", { class: "stack" }, prices(solution), about(page, solution, solve));
    fill(element, main, h("div", { class: "pair" }, holdings(node), side));
  }

  /** @param {SolverState} state */
  function drawHands({ figure, hand }) {
    if (!shown || shown.player === null || drawn === `${figure} ${hand}`) return;
    drawn = `${figure} ${hand}`;
    grid.draw("Strategy", figure in FIGURE_NOTES ? byFigure(shown, shown.player, figure) : byAction(shown));
    fill(
      note,
      FIGURE_NOTES[figure] ?? "Each hand is split by action.",
      " A cell's height is how much of it comes here.",
    );
    drawCombos();
  }

  /** @param {string} [pointed] the hand under the mouse, which is shown in place of the open one */
  function drawCombos(pointed) {
    if (!shown || shown.player === null) return;
    const { hand } = page.state;
    const isOther = pointed && pointed !== handOnGrid(hand).cell?.name;
    fill(combos, combosOf(page, shown, shown.player, isOther ? pointed : hand));
  }

  page.watch(drawHands);
  return { element, draw };
}

/** @param {TreeNode} node */
function titleOf({ player, cards, names }) {
  if (player !== null) return `${names[player]} to act`;
  return cards.length > 0 ? "The next card" : "The hand is over";
}

/** @param {TreeNode} node */
function figures({ pot, chance, line, ev, equity, names }) {
  return h(
    "div",
    { class: "stats" },
    stat("Pot", chips(pot), { note: line.length > 0 ? `in ${percent(chance)} of hands` : "at the start" }),
    names.map((name, at) =>
      stat(`${name} EV`, evText(ev[at], pot), { note: `${percent(equity[at])} equity` }),
    ),
  );
}

/** @param {SolverPage} page @param {TreeNode} node @param {number} player @param {string} hand a class or a combo */
function combosOf(page, node, player, hand) {
  const { cell, combo } = handOnGrid(hand);
  if (!cell) return h("p", { class: "nothing-yet" }, "Press a hand to see its combos.");
  const held = cell.combos.filter((each) => each in node.strategy);
  const missing = combo ? !held.includes(combo) : held.length === 0;
  const [key, name] = [SEATS[player], node.names[player]];
  const add = () => page.set({ [key]: `${page.state[key]}, ${hand}` });
  // Adding to an example would make it pass for the player's own range.
  const canAdd = combo && !page.unconfirmed.stand_in.includes(key);
  return [
    missing &&
      row(hint(`${name} cannot hold ${hand} here.`), canAdd && button(`Add ${hand} to ${name}'s range`, add)),
    held.length > 0 && [
      comboTable(node, cell.name, held, combo),
      hint("Under each frequency is the action's EV, with the best play after it."),
    ],
  ];
}

/** @param {TreeNode} node @param {string} name @param {readonly string[]} combos @param {string} [chosen] */
function comboTable(node, name, combos, chosen) {
  const colours = actionColours(node);
  const rows = combos.map((combo) => [
    h("div", { class: "combo" }, cardRow(combo), splitBar(colours, node.strategy[combo])),
    ...node.strategy[combo].map((share, at) => [
      often(share),
      h("span", { class: "under" }, worth(node.action_ev[combo][at])),
    ]),
    percent(node.combo_equity[combo]),
    often(node.reach[combo]),
  ]);
  const columns = [name, ...node.labels, "Equity", "Comes here"];
  return dataTable({
    label: `Combos of ${name}`,
    twoLines: true,
    columns,
    rows,
    current: combos.indexOf(chosen ?? ""),
  });
}

/** How far it can be trusted, and the way to a closer one. @param {SolverPage} page @param {Solution} solution @param {() => void} solve */
function about(page, { summary, sizes, exact, finished, accuracy }, solve) {
  const finer = `${typed((100 * accuracy) / FINER)}%`;
  function refine() {
    page.set({ accuracy: finer });
    solve();
    scrollTo(0, 0);
  }
  return panel(
    "About this solve",
    h("p", { class: "solve-summary" }, summary),
    hint(sizesInWords(sizes)),
    !exact && row(button("Size up an exact solve", () => page.set({ method: "exact" }))),
    exact && finished && accuracy > FINEST_OFFERED && row(button(`Refine to ${finer}`, refine)),
  );
}

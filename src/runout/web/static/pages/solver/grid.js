/** The 13 × 13 grid, each cell split by action, and the combos of the cell that is open. */

import { cardRow } from "../../cards/card.js";
import { CLASSES, SIDE } from "../../range/classes.js";
import { useArrowKeys } from "../../ui/arrow-keys.js";
import { dataTable } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { capitalised, percent } from "../../ui/format.js";
import { worth } from "../shared/amounts.js";
import { hint } from "../shared/layout.js";
import { actionColours, FEWEST_COMBOS, often, PLAYERS, splitBar, stripes } from "./solution.js";

/** @import { TreeNode } from "./solution.js" */
/** @import { SolverPage } from "./state.js" */

/** @param {SolverPage} page */
export function strategyGrid(page) {
  const cells = CLASSES.map(({ name }) =>
    h(
      "button",
      { type: "button", class: "play-cell", on: { click: () => page.set({ hand: name }, { typing: true }) } },
      name,
    ),
  );
  const grid = h(
    "div",
    { class: "range-grid", role: "group", "aria-label": "Strategy", vars: { "--side": SIDE } },
    cells,
  );
  useArrowKeys(grid, cells);
  const combos = h("div", { class: "stack" });
  const element = h("div", { class: "strategy" }, h("div", { class: "editor-canvas" }, grid), combos);
  /** @type {TreeNode | undefined} */
  let shown;

  /** @param {TreeNode} node */
  function draw(node) {
    shown = node;
    const colours = actionColours(node);
    const groups = new Map(
      node.grid.filter((group) => group.combos >= FEWEST_COMBOS).map((group) => [group.name, group]),
    );
    for (const [at, { name }] of CLASSES.entries()) {
      const [cell, group] = [cells[at], groups.get(name)];
      const shares =
        group?.frequencies.map((share, action) => `${node.actions[action]} ${often(share)}`) ?? [];
      cell.ariaLabel = cell.title = [name, ...shares].join(", ");
      cell.style.setProperty("--stripes", group ? stripes(colours, group.frequencies) : "none");
      cell.style.setProperty("--fill", String(group?.fill ?? 0));
      cell.classList.toggle("held", Boolean(group));
    }
    open();
  }

  function open() {
    const { hand } = page.state;
    const spellings = [hand, hand.slice(2) + hand.slice(0, 2)];
    const cell = CLASSES.find(
      ({ name, combos }) => name === hand || combos.some((combo) => spellings.includes(combo)),
    );
    for (const [at, control] of cells.entries()) control.ariaPressed = String(CLASSES[at] === cell);
    if (!shown || shown.player === null) return;
    if (!cell)
      return fill(
        combos,
        hint("Press a hand to see its combos. A cell's height is how much of it comes here."),
      );
    const { strategy, player } = shown;
    const held = cell.combos.filter((combo) => combo in strategy);
    const chosen = cell.combos.find((combo) => spellings.includes(combo));
    const missing = chosen ? !held.includes(chosen) : held.length === 0;
    const key = player ? "ip" : "oop";
    const add = () => page.set({ [key]: `${page.state[key]}, ${hand}` });
    fill(
      combos,
      missing &&
        h(
          "div",
          { class: "row" },
          hint(`${PLAYERS[player]} cannot hold ${hand} here.`),
          chosen && button(`Add ${hand} to ${PLAYERS[player]}'s range`, add),
        ),
      held.length > 0 && [
        comboTable(shown, cell.name, held, chosen),
        hint("Under each frequency is the action's EV from here on."),
      ],
    );
  }

  page.watch(open);
  return { element, draw };
}

/** @param {TreeNode} node @param {string} name @param {readonly string[]} combos @param {string} [chosen] */
function comboTable(node, name, combos, chosen) {
  const colours = actionColours(node);
  const rows = combos.map((combo) => [
    h("div", { class: "combo" }, cardRow(combo), splitBar(colours, node.strategy[combo])),
    ...node.strategy[combo].map((share, at) => {
      const ev = node.action_ev[combo][at];
      return [often(share), h("span", { class: "under" }, ev === null ? "–" : worth(ev))];
    }),
    percent(node.combo_equity[combo]),
    often(node.reach[combo]),
  ]);
  const columns = [name, ...node.actions.map(capitalised), "Equity", "Comes here"];
  return dataTable({ label: `Combos of ${name}`, columns, rows, current: combos.indexOf(chosen ?? "") });
}

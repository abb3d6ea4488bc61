/** Draws the grid: each cell is filled to its weight, and may be coloured by its equity. */

import { h } from "../ui/dom.js";
import { percent } from "../ui/format.js";
import { CLASSES, fullness, SIDE } from "./classes.js";

/** @import { HandClass, Weights } from "./classes.js" */

/**
 * @typedef {object} Overlay
 * @property {Record<string, number>} [equities] by class ("AKs") and by combo ("AsKs")
 * @property {ReadonlySet<string>} [lit] combos to light up; the others fade
 * @property {readonly string[]} [gone] cards that are out of the deck
 * @property {number} [live] the combos that those cards leave
 */

export function rangeGrid() {
  const buttons = CLASSES.map(({ name, row, column }) =>
    h("button", { type: "button", class: row === column ? "cell pair" : "cell" }, name),
  );
  const element = h(
    "div",
    { class: "range-grid", role: "group", "aria-label": "Hands", vars: { "--side": SIDE } },
    buttons,
  );

  /** What each cell was last drawn from. Restyling all 169 takes longer than the server's answer. */
  const drawn = CLASSES.map(() => "");

  /** @param {Weights} weights @param {Overlay} overlay @param {HandClass} current */
  function draw(weights, { equities, lit }, current) {
    for (const [at, cell] of CLASSES.entries()) {
      const full = fullness(cell, weights);
      const equity = full > 0 ? equities?.[cell.name] : undefined;
      const litCount = lit ? cell.combos.filter((combo) => lit.has(combo)).length : 0;
      const look = `${full} ${equity?.toFixed(6)} ${litCount} ${cell === current}`;
      if (look === drawn[at]) continue;
      drawn[at] = look;
      const facts = [
        cell.name,
        full > 0 && full < 1 && `weight ${percent(full, 0)}`,
        equity !== undefined && `equity ${percent(equity)}`,
        litCount > 0 && `${litCount} lit`,
      ];
      const button = buttons[at];
      button.ariaLabel = button.title = facts.filter(Boolean).join(", ");
      button.ariaPressed = full > 0 && full < 1 ? "mixed" : String(full === 1);
      button.style.setProperty("--full", String(full));
      button.style.setProperty("--equity", String(equity ?? 0));
      button.classList.toggle("heat", equity !== undefined);
      button.classList.toggle("lit", litCount > 0);
      button.classList.toggle("current", cell === current);
      button.dataset.equity = equity === undefined ? "" : percent(equity, 0).replace("%", "");
    }
    element.classList.toggle("heat-map", Boolean(equities));
    element.classList.toggle("lighting", Boolean(lit));
  }
  return { element, buttons, draw };
}

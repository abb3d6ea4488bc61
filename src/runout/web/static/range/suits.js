/** The combos of one cell, to switch single suits on and off. */

import { splitCards } from "../api/readings.js";
import { cardRow } from "../cards/card.js";
import { fill, h } from "../ui/dom.js";
import { percent } from "../ui/format.js";

/** @import { HandClass, Weights } from "./classes.js" */
/** @import { Overlay } from "./grid.js" */

/** @param {(combo: string) => void} onPress */
export function suitsStrip(onPress) {
  const heading = h("span", { class: "label" });
  const list = h("div", { class: "combos" });
  const element = h("div", { class: "field", role: "group", "aria-label": "Single suits" }, heading, list);
  /** @type {HandClass | undefined} */
  let shown;
  /** @type {{combo: string, note: HTMLElement, button: HTMLButtonElement}[]} */
  let items = [];

  /** @param {Weights} weights @param {Overlay} overlay @param {HandClass} cell */
  function draw(weights, { equities, lit, gone = [] }, cell) {
    if (cell !== shown) {
      shown = cell;
      items = cell.combos.map((combo) => {
        const note = h("small");
        const on = { click: () => onPress(combo) };
        return { combo, note, button: h("button", { type: "button", on }, cardRow(combo), note) };
      });
      fill(heading, `Suits of ${cell.name}`);
      list.replaceChildren(...items.map((item) => item.button));
    }
    for (const { combo, note, button } of items) {
      const weight = weights[combo] ?? 0;
      const blocked = splitCards(combo).some((card) => gone.includes(card));
      button.ariaPressed = String(weight > 0);
      button.classList.toggle("lit", Boolean(lit?.has(combo)));
      fill(note, blocked ? "blocked" : describe(weight, equities?.[combo]));
    }
  }
  return { element, draw };
}

/** @param {number} weight @param {number} [equity] */
function describe(weight, equity) {
  if (weight === 0) return "out";
  const part = weight < 1 ? `${percent(weight, 0)} in` : "";
  if (equity === undefined) return part || "in";
  return `${percent(equity, 0)} eq ${part}`.trim();
}

/** The 13 × 13 grid, coloured by what each hand gains against folding. */

import { CLASSES, SIDE } from "../../range/classes.js";
import { h } from "../../ui/dom.js";
import { percent, signed } from "../../ui/format.js";
import { worth } from "../shared/amounts.js";

/**
 * @typedef {object} Figures
 * @property {Readonly<Record<string, number>>} evs by class; those left out are blank
 * @property {Readonly<Record<string, number>>} [played] how often each class goes all in, if that is to show
 * @property {string} [marked] a class to point out
 */

/** @param {string} label */
export function evGrid(label) {
  const cells = CLASSES.map(() => h("div", { class: "ev-cell", role: "cell" }));
  const rows = Array.from({ length: SIDE }, (_, row) =>
    h("div", { role: "row" }, cells.slice(row * SIDE, (row + 1) * SIDE)),
  );
  const element = h("div", { class: "ev-grid", role: "table", "aria-label": label }, rows);

  /** @param {Figures} figures */
  function draw({ evs, played, marked }) {
    const sizes = Object.values(evs)
      .map(Math.abs)
      .sort((a, b) => a - b);
    // Aces gain many times what the rest do, so the scale follows the middling hand.
    const typical = sizes[sizes.length >> 1] || 1;
    const digits = Math.min(Math.max(1 - Math.floor(Math.log10(typical)), 0), 4);
    for (const [at, { name }] of CLASSES.entries()) {
      const [cell, ev, share] = [cells[at], evs[name], played?.[name]];
      const known = ev !== undefined;
      const facts = [name, known && `EV ${worth(ev)}`, share !== undefined && `all in ${percent(share, 0)}`];
      cell.ariaLabel = cell.title = facts.filter(Boolean).join(", ");
      const figure = known ? signed(ev, Math.abs(ev) < 10 * typical ? digits : Math.max(digits - 1, 0)) : "";
      cell.replaceChildren(h("b", {}, name), h("span", {}, figure.replace("0.", ev ** 2 < 1 ? "." : "0.")));
      cell.dataset.sign = known ? String(Math.sign(ev)) : "";
      cell.style.setProperty("--size", String(known ? Math.tanh(Math.abs(ev) / typical) : 0));
      cell.style.setProperty("--played", String(share ?? 0));
      cell.classList.toggle("marked", name === marked);
    }
  }
  return { element, draw };
}

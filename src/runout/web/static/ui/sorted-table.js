/** A table that sorts by the column pressed, and shows a page of its rows at a time. */

import { dataTable } from "./blocks.js";
import { button } from "./buttons.js";
import { fill, h } from "./dom.js";
import { number } from "./format.js";

/** @import { Child } from "./dom.js" */

const ROWS = 13;

/**
 * @template Row
 * @param {object} table
 * @param {string} table.label
 * @param {readonly Row[]} table.rows in the order that a column with no `value` sorts by
 * @param {readonly {name: string, cell: (row: Row) => Child, value?: (row: Row) => number}[]} table.columns
 * @param {number} [table.by] the column to sort by at first
 */
export function sortedTable({ label, rows, columns, by = 0 }) {
  const sorters = columns.map(({ name }, at) =>
    h("button", { type: "button", on: { click: () => sortBy(at, at !== by || !falling) } }, name),
  );
  const table = dataTable({ label, columns: sorters, rows: [] });
  const position = h("span", { class: "muted", role: "status" });
  const previous = button("Previous", () => turnTo(start - ROWS));
  const next = button("Next", () => turnTo(start + ROWS));
  let [order, start, falling] = [rows, 0, true];

  /** @param {number} first */
  function turnTo(first) {
    start = first;
    const shown = order.slice(start, start + ROWS).map((row) => columns.map(({ cell }) => cell(row)));
    // Only the body changes, so the heading that was pressed keeps the focus.
    const body = dataTable({ label, columns: [], rows: shown }).querySelector("tbody");
    table.querySelector("tbody")?.replaceWith(body ?? "");
    fill(position, `${number(start + 1)}–${number(start + shown.length)} of ${number(rows.length)}`);
    previous.disabled = start === 0;
    next.disabled = start + ROWS >= rows.length;
  }

  /** @param {number} column @param {boolean} largestFirst */
  function sortBy(column, largestFirst) {
    [by, falling] = [column, largestFirst];
    const { value } = columns[by];
    const descending = value ? rows.toSorted((a, b) => value(b) - value(a)) : rows;
    order = falling ? descending : descending.toReversed();
    for (const [at, heading] of table.querySelectorAll("thead th").entries()) {
      heading.ariaSort = at === by ? (falling ? "descending" : "ascending") : null;
    }
    turnTo(0);
  }

  sortBy(by, true);
  const pages = h("div", { class: "row spread", hidden: rows.length <= ROWS }, previous, position, next);
  return h("div", { class: "stack sorted-table" }, table, pages);
}

/** The list of hands, sorted by any column, a page at a time. */

import { cardRow } from "../../cards/card.js";
import { panel } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { number } from "../../ui/format.js";
import { showReplayer } from "./replayer.js";
import { money, openHand, won } from "./session.js";

/** @import { ReviewPage } from "./page.js" */
/** @import { Session } from "./session.js" */

const ROWS = 15;
const COLUMNS = /** @type {const} */ ([
  ["time", "Hand"],
  ["pot", "Pot"],
  ["net", "Net"],
  ["adjusted_net", "Adjusted"],
]);

/** @param {ReviewPage} page @param {Session} session */
export function handList(page, session) {
  const { review, hands } = session;
  const played = new Map(hands.map((at, count) => [at, count + 1]));
  const headers = COLUMNS.map(([key, name]) => {
    // Amounts start with the largest, and time with the oldest.
    const [first, second] = key === "time" ? [key, `-${key}`] : [`-${key}`, key];
    const click = () => page.set({ sort: page.state.sort === first ? second : first });
    const sorter = h("button", { type: "button", on: { click } }, name);
    return h("th", { scope: "col", class: key === "time" ? null : "figure" }, sorter);
  });
  const body = h("tbody");
  const position = h("span", { class: "muted", role: "status" });
  const previous = button("Previous", () => turnTo(start - ROWS));
  const next = button("Next", () => turnTo(start + ROWS));
  let [sort, order, start, open] = ["", hands, 0, -1];

  /** @param {number} at */
  function handRow(at) {
    const { cards, board, pot, net, adjusted_net: adjusted } = review.hands[at];
    function click() {
      page.set({ hand: String(at + 1), step: "" });
      showReplayer();
    }
    const name = [h("span", { class: "count" }, number(played.get(at))), " ", cards && cardRow(cards)];
    const opener = h("button", { type: "button" }, name, h("span", { class: "list-board" }, cardRow(board)));
    const figures = [money(pot), won(net), won(adjusted)].map((cell) => h("td", { class: "figure" }, cell));
    return h("tr", { on: { click } }, h("th", { scope: "row" }, opener), figures);
  }

  /** @param {number} first */
  function turnTo(first) {
    start = first;
    const rows = order.slice(start, start + ROWS);
    fill(body, rows.map(handRow));
    fill(position, `${number(start + 1)}–${number(start + rows.length)} of ${number(order.length)}`);
    previous.disabled = start === 0;
    next.disabled = start + ROWS >= order.length;
    markOpen();
  }

  function markOpen() {
    for (const [at, row] of [...body.rows].entries())
      row.ariaCurrent = order[start + at] === open ? "true" : null;
  }

  function sortBy() {
    const [key] = COLUMNS.find(([name]) => name === sort.replace(/^-/, "")) ?? COLUMNS[0];
    const falling = sort.startsWith("-");
    const value = (/** @type {number} */ at) =>
      Number(key === "time" ? played.get(at) : review.hands[at][key]);
    order = hands.toSorted((a, b) => (falling ? value(b) - value(a) : value(a) - value(b)));
    for (const [at, [name]] of COLUMNS.entries()) {
      headers[at].ariaSort = name === key ? (falling ? "descending" : "ascending") : null;
    }
    turnTo(0);
  }

  const table = h("table", {}, h("thead", {}, h("tr", {}, headers)), body);
  const pages = h("div", { class: "row spread", hidden: hands.length <= ROWS }, previous, position, next);
  return {
    element: panel("Hands", h("div", { class: "data-table hand-list" }, table), pages),
    show() {
      open = openHand(session, page.state.hand);
      if (page.state.sort === sort && body.rows.length) return markOpen();
      sort = page.state.sort;
      sortBy();
    },
  };
}

/** The list of hands: searched, sorted by any column, a page at a time. */

import { cardRow } from "../../cards/card.js";
import { choiceField, textControl } from "../../forms/fields.js";
import { panel } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { number } from "../../ui/format.js";
import { DEALT_IN, refill, showHand } from "./figures.js";
import { filterChip } from "./filters.js";
import { nameOf, OUTCOMES } from "./names.js";
import { headline, lost, money } from "./session.js";
import { held, pairsOf, stepOf } from "./state.js";
import { ROWS } from "./viewer.js";

/** @import { Listed, MarkedList } from "./session.js" */
/** @import { ReviewPage } from "./state.js" */

const COLUMNS = /** @type {const} */ ([
  ["time", "Hand"],
  ["ev_lost", "EV lost"],
  ["pot", "Pot"],
  ["net", "Net"],
  ["adjusted_net", "Adjusted"],
]);

/** @param {ReviewPage} page */
export function handList(page) {
  const headers = COLUMNS.map(([key, name]) => {
    const click = () => page.set({ sort: page.state.sort === `-${key}` ? key : `-${key}`, start: "" });
    return h(
      "th",
      { scope: "col", class: key === "time" ? null : `figure ${key}` },
      h("button", { type: "button", on: { click } }, name),
    );
  });
  const search = textControl({ placeholder: "Search: AKs, a player or an id" }, (text, options) =>
    page.set({ search: text, start: "" }, options),
  );
  search.control.ariaLabel = "Search the hands";
  search.control.maxLength = 200;
  const body = h("tbody");
  const place = h("span", { class: "muted", role: "status" });
  /** @type {MarkedList | undefined} */
  let shown;
  /** The list with the latest marks, if they would move its rows. @type {MarkedList | undefined} */
  let newer;
  const catchUp = button("Sort in the new marks", () => newer && draw(newer), { look: "quiet" });
  catchUp.classList.add("catch-up");
  const turn = (/** @type {number} */ pages) =>
    page.set({ start: String(Math.max((shown?.start ?? 0) + pages * ROWS, 0)) });
  const [previous, next] = [button("Previous", () => turn(-1)), button("Next", () => turn(1))];
  const table = h(
    "div",
    { class: "data-table hand-list" },
    h("table", {}, h("thead", {}, h("tr", {}, headers)), body),
  );
  const element = panel(
    { title: "Hands", aside: [catchUp, search.control] },
    behindBar(page),
    table,
    h("div", { class: "row spread" }, previous, place, next),
  );
  element.classList.add("hands-panel");
  element.hidden = true;

  page.watch(({ sort, search: text }) => {
    search.show(text);
    for (const [at, [key]] of COLUMNS.entries()) {
      headers[at].ariaSort = sort === key ? "ascending" : sort === `-${key}` ? "descending" : null;
    }
  });

  /** @param {MarkedList} list */
  function draw(list) {
    const { hands, costs, start, hand_count: count } = list;
    [shown, newer, catchUp.hidden] = [list, undefined, true];
    refill(
      body,
      hands.map((hand, at) => handRow(page, hand, costs[at])),
    );
    markOpen();
    fill(
      place,
      count ? `${number(start + 1)}–${number(start + hands.length)} of ${number(count)}` : "No hand fits.",
    );
    previous.hidden = next.hidden = count <= ROWS;
    previous.ariaDisabled = String(start === 0);
    next.ariaDisabled = String(start + ROWS >= count);
  }

  /** @type {string | undefined} */
  let openKey;
  /** Which end of the list to open, once the page that was turned to has come. @type {0 | -1 | undefined} */
  let arriving;
  const openRow = () => shown?.hands.findIndex(({ key }) => key === openKey) ?? -1;

  /** @param {1 | -1} way */
  function hasNeighbour(way) {
    const at = (shown?.start ?? 0) + openRow() + way;
    return openRow() >= 0 && at >= 0 && at < (shown?.hand_count ?? 0);
  }

  function markOpen() {
    for (const [at, row] of [...body.rows].entries()) row.ariaCurrent = at === openRow() ? "true" : null;
  }

  /** @param {number} at a row, from the end if it is negative */
  function open(at) {
    const [hand, step] = [shown?.hands.at(at), shown?.costs.at(at)?.step ?? null];
    if (hand) page.set({ hand: hand.key, step: step === null ? "" : stepOf(step) });
  }

  return {
    element,
    hasNeighbour,
    /** Fill in new marks. Rows that have any stay where they are until the player asks. @param {MarkedList} list */
    update(list) {
      const order = (/** @type {MarkedList | undefined} */ each) => each?.hands.map(({ key }) => key).join();
      if (order(list) === order(shown) || shown?.costs.every(({ waiting }) => waiting)) return draw(list);
      [newer, catchUp.hidden] = [list, false];
    },
    /** @param {1 | -1} way */
    openNeighbour(way) {
      if (!hasNeighbour(way)) return;
      if (shown?.hands[openRow() + way]) return open(openRow() + way);
      arriving = way > 0 ? 0 : -1;
      turn(way);
    },
    /** @param {import("./viewer.js").View} view */
    show({ list, open: replay }) {
      element.hidden = Boolean(replay);
      if (!list) return;
      if (list !== shown) draw(list);
      openKey = replay?.key ?? openKey;
      markOpen();
      const end = arriving;
      arriving = undefined;
      if (end !== undefined && replay) open(end);
    },
  };
}

/** @param {ReviewPage} page @param {Listed} hand @param {MarkedList["costs"][number]} cost */
function handRow(page, hand, cost) {
  const { key, time, position, cards, board } = hand;
  const pot = hand.in_big_blinds ? `${number(hand.pot_bb, 1)}\u00a0bb` : money(hand.pot);
  const name = h(
    "button",
    { type: "button" },
    h("span", { class: "list-seat" }, position ?? "No hero"),
    cards && cardRow(cards),
    h("span", { class: "list-board" }, cardRow(board)),
    h("time", {}, time?.slice(0, 16).replace("T", " ") ?? "No date"),
  );
  const figures = [evLost(cost), pot, headline(hand, "net"), headline(hand, "adjusted_net")].map((cell, at) =>
    h("td", { class: `figure ${COLUMNS[at + 1][0]}` }, cell),
  );
  return h(
    "tr",
    { on: { click: () => showHand(page, key, cost.step ?? undefined) } },
    h("th", { scope: "row" }, name),
    figures,
  );
}

/** @param {MarkedList["costs"][number]} cost */
function evLost({ ev_lost: amount, waiting, summary }) {
  const figure = amount
    ? h("b", {}, `${lost(amount)}\u00a0bb`)
    : amount === 0
      ? "0"
      : waiting
        ? "not yet"
        : "–";
  return [
    summary && h("span", { class: "list-summary" }, summary),
    h("span", { class: "list-cost" }, figure),
  ];
}

/** Says which figure's hands these are. For a statistic, it also offers those that went the other way. @param {ReviewPage} page */
function behindBar(page) {
  const element = h("div", { class: "row tight only" });
  let drawn = "";
  /** @param {string} item @param {string} [instead] */
  const swap = (item, instead = "") =>
    page.set({ behind: held(page.state.behind.map((each) => (each === item ? instead : each))), start: "" });
  page.watch(({ behind }) => {
    if (drawn === behind.join()) return;
    drawn = behind.join();
    const hadFocus = element.contains(document.activeElement);
    const items = pairsOf(behind.filter((item) => item !== DEALT_IN)).flatMap(([key, value]) => {
      const item = `${key}:${value}`;
      if (!(key in OUTCOMES)) return filterChip(`${nameOf(key)}: ${value}`, () => swap(item));
      const outcome = choiceField({ label: nameOf(value), choices: Object.entries(OUTCOMES) }, (how) =>
        swap(item, `${how}:${value}`),
      );
      outcome.show(key);
      return [filterChip(nameOf(value), () => swap(item)), outcome.element];
    });
    const dealt =
      items.length === 0 && behind.includes(DEALT_IN) && filterChip("Dealt in", () => swap(DEALT_IN));
    fill(element, items, dealt);
    if (hadFocus) /** @type {HTMLElement | null} */ (element.querySelector(":checked"))?.focus();
  });
  return element;
}

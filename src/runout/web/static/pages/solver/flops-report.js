/** What many flops came to: a chart and a table, by flop or by kind of flop, in the order of any column. */

import { cardRow } from "../../cards/card.js";
import { choiceField } from "../../forms/fields.js";
import { badge, dataTable, panel } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { capitalised, counted, number, percent } from "../../ui/format.js";
import { actionColours, actionLegend, often, splitBar, stripes } from "../shared/actions.js";
import { hint, row } from "../shared/layout.js";
import { evText } from "./solution.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { SolverPage } from "./state.js" */
/** @typedef {import("../../api/client.js").Answer<"solve-flops-report">} Report */
/** @typedef {Report["flops"][number]} SolvedFlop */
/** @typedef {SolvedFlop | Report["groups"][number]} Row */
/** @typedef {{name: string, value: (row: Row) => number | null, text: (value: number | null) => string}} Column */

const GROUPINGS = /** @type {const} */ ([
  ["", "Each flop"],
  ["high_card", "High card"],
  ["pairing", "Pairing"],
  ["suits", "Suits"],
  ["connectedness", "Connectedness"],
]);
const ROWS = 50;
// With more bars than this, their names do not fit under them.
const MOST_NAMED = 49;

/** @param {Row} row */
const titleOf = (row) => ("board" in row ? row.board : capitalised(row.name));

/** @param {SolverPage} page */
export function flopsReport(page) {
  const [chart, table, verdict] = [
    h("div", { class: "stack" }),
    h("div", { class: "stack sorted-table" }),
    h("div"),
  ];
  /** @type {Report | undefined} */
  let shown;
  let [grouping, sortedBy, falling, most] = ["", "", true, ROWS];
  const groupings = choiceField({ label: "Show", choices: GROUPINGS }, (value) => {
    grouping = value;
    redraw();
  });
  groupings.show(grouping);
  const element = panel({ title: "The flops", aside: groupings.element }, chart, table, verdict);
  element.classList.add("flops-report");

  /** @param {string} name */
  function sortBy(name) {
    [sortedBy, falling] = [name, name !== sortedBy || !falling];
    redraw();
  }

  /** @param {Report} report @param {Row} row @returns {Child} */
  function heading({ line }, row) {
    if (!("board" in row)) return [titleOf(row), h("span", { class: "under" }, counted(row.count, "flop"))];
    function open() {
      const { flops_line } = page.state;
      page.set({ board: titleOf(row), view: "", line: line.join(", "), flops_line });
    }
    return h("button", { type: "button", title: "Open this flop", on: { click: open } }, cardRow(row.board));
  }

  function redraw() {
    element.hidden = !shown?.flops.length;
    if (!shown || element.hidden) return;
    const report = shown;
    const columns = columnsOf(report);
    const { value } = columns.find(({ name }) => name === sortedBy) ?? {};
    /** @type {readonly Row[]} */
    const listed = grouping ? report.groups.filter(({ by }) => by === grouping) : report.flops;
    const descending = value
      ? listed.toSorted((a, b) => (value(b) ?? -1e300) - (value(a) ?? -1e300))
      : listed;
    const rows = falling ? descending : descending.toReversed();
    const colours = actionColours(report);

    const focused = table.contains(document.activeElement) && document.activeElement?.textContent;
    const names = ["Flop", ...columns.map(({ name }) => name)];
    const sorters = names.map((name, at) =>
      h("button", { type: "button", on: { click: () => sortBy(at ? name : "") } }, name),
    );
    const cells = rows
      .slice(0, most)
      .map((each) => [
        h(
          "div",
          { class: "combo" },
          heading(report, each),
          each.frequencies.length > 0 && splitBar(colours, each.frequencies),
        ),
        ...columns.map(({ value, text }) => text(value(each))),
      ]);
    function showMore() {
      most *= 4;
      redraw();
    }
    fill(
      table,
      dataTable({ label: "Figures by flop", twoLines: true, columns: sorters, rows: cells }),
      rows.length > most && row(button(`Show more of the ${number(rows.length)}`, showMore)),
    );
    const sorted = sorters[Math.max(names.indexOf(sortedBy), 0)];
    sorted.parentElement?.setAttribute("aria-sort", falling ? "descending" : "ascending");
    sorters.find((sorter) => sorter.textContent === focused)?.focus();
    fill(chart, report.actions.length > 0 && [bars(report, rows), actionLegend(report)]);
    fill(verdict, caveat(report));
  }

  /** @param {Report} report */
  function draw(report) {
    shown = report;
    redraw();
  }
  return { element, draw };
}

/** @param {Report} report @returns {Column[]} */
function columnsOf({ labels, names, player, line, pot }) {
  const seat = player ?? 0;
  /** @type {Column[]} */
  const actions = labels.map((name, at) => ({
    name,
    value: (row) => (row.chance ? row.frequencies[at] : null),
    text: often,
  }));
  /** @type {Column} */
  const chance = { name: "Comes here", value: (row) => row.chance, text: often };
  return [
    ...(line.length > 0 ? [chance] : []),
    ...actions,
    { name: `${names[seat]} equity`, value: (row) => row.equity[seat], text: percent },
    { name: `${names[seat]} EV`, value: (row) => row.ev[seat], text: (ev) => evText(ev, pot) },
    { name: "Weight", value: (row) => row.weight, text: percent },
  ];
}

/** A bar for each row, split by action. The table has the figures. @param {Report} report @param {readonly Row[]} rows */
function bars(report, rows) {
  const colours = actionColours(report);
  const columns = rows.map((row) => {
    const shares = row.frequencies.map((share, at) => `${report.labels[at]} ${often(share)}`);
    const name = "board" in row ? cardRow(row.board) : titleOf(row).replace("-high", "");
    return h(
      "div",
      {
        title: [titleOf(row), ...shares].join(", "),
        vars: { "--stripes": stripes(colours, row.frequencies, "bottom") },
      },
      rows.length <= MOST_NAMED && h("span", {}, name),
    );
  });
  const label = "How often each action is taken, in the order of the table";
  const attributes = {
    class: "flop-bars",
    role: "img",
    "aria-label": label,
    vars: { "--bars": rows.length },
  };
  return h("div", { ...attributes, "data-crowded": rows.length > MOST_NAMED }, columns);
}

/** @param {Report} report */
function caveat({ line, finished, exact, mean_error, names, equity, ev, pot }) {
  const means = names.map(
    (name, at) => `${name} has ${percent(equity[at])} equity and an EV of ${evText(ev[at], pot)}`,
  );
  return hint(
    !finished && [badge("Unfinished", "warn", "alert"), " These flops do not yet stand for all. "],
    `Over these flops, ${means.join(", and ")}. `,
    exact
      ? "Each is solved exactly."
      : `Each is a quick flop, whose EV losses are off by about ${percent(mean_error)} of the pot.`,
    line.length > 0 && " On a flop where the line is seldom played, its figures are only rough.",
    " Press a heading to sort, or a flop to open it.",
  );
}

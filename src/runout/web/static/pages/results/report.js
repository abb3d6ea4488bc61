/** The totals, the graph, the groups and the list of entries. */

import { lineChart } from "../../charts/line-chart.js";
import { choiceField, textField } from "../../forms/fields.js";
import { linkTo } from "../../shell/link.js";
import { dataTable, panel, stat } from "../../ui/blocks.js";
import { button, pageLink } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { capitalised, counted, number, percent, signed } from "../../ui/format.js";
import { sortedTable } from "../../ui/sorted-table.js";
import { gain } from "../shared/explanation.js";
import { aside, hint, onward, row, stats } from "../shared/layout.js";

/** @import { Form } from "../../forms/form.js" */
/** @import { Keeping } from "./keeping.js" */
/** @import { defaults, Entry, Group, Results, ResultsPage } from "./state.js" */

const GROUPINGS = /** @type {const} */ ([
  ["buy-in", "Buy-in"],
  ["kind", "Kind"],
  ["site", "Site"],
  ["month", "Month"],
]);
const MOST_POINTS = 1500;
const MOST_SKIPS = 50;

/** @param {string} amount */
export const money = (amount) => number(Number(amount), 2, 2);
/** @param {Entry} entry */
export const finish = ({ place, entrants }) =>
  entrants ? `${number(place)} of ${number(entrants)}` : number(place);
/** @param {number | null} roi */
const returnText = (roi) => (roi === null ? "–" : `${signed(100 * roi, 1)}%`);

/** @param {Form<typeof defaults>} form */
export function filtersPanel(form) {
  const currencies = h("div");
  const nothing = hint("No tournament is in these dates.");
  let offered = "";
  /** @type {import("../../forms/fields.js").Field | undefined} */
  let choice;
  const element = h(
    "section",
    { class: "panel result-filters", "aria-label": "Which results", hidden: true },
    form.text("since", { label: "From", placeholder: "2024-03-01" }),
    form.text("until", { label: "Until", placeholder: "2024-03-31" }),
    form.choice("by", { label: "Group by", choices: GROUPINGS }),
    currencies,
    nothing,
  );
  nothing.hidden = true;
  const isNarrowed = () => Boolean(form.page.state.since || form.page.state.until);
  form.page.watch(() => isNarrowed() && element.removeAttribute("hidden"));
  return {
    element,
    /** @param {Results} results @param {Group | undefined} total */
    show({ totals }, total) {
      element.hidden = !total && !isNarrowed();
      nothing.hidden = Boolean(total);
      const choices = totals.map(({ currency }) => /** @type {const} */ ([currency, capitalised(currency)]));
      if (String(choices) !== offered) {
        offered = String(choices);
        choice = choiceField({ label: "Currency", choices }, (currency) => form.page.set({ currency }));
        fill(currencies, totals.length > 1 && choice.element);
      }
      choice?.show(total?.currency ?? "");
    },
  };
}

/** @param {Group} total @param {Entry[]} entries */
export function totalsPanel(total, entries) {
  const { roi, roi_margin: margin, currency } = total;
  const tickets = Number(total.tickets) > 0 && `, with ${money(total.tickets)} in tickets`;
  return panel(
    {
      title: `${counted(total.tournaments, "tournament")} in ${currency}`,
      aside: total.entries > total.tournaments && aside(`${number(total.entries)} entries`),
    },
    stats(
      stat("Profit", gain(Number(total.profit), 2), {
        large: true,
        note: `${money(total.spent)} spent, ${money(total.won)} won${tickets || ""}`,
      }),
      stat("Return on investment", returnText(roi), {
        note: margin === null ? "too few results for a margin" : `±${percent(margin, 0)}, 95% sure`,
      }),
      stat("In the money", percent(total.in_the_money)),
      stat("Average buy-in", money(total.average_buy_in)),
    ),
    profitChart(entries, currency),
    bankrollLink(total),
  );
}

/** @param {Entry[]} entries @param {string} currency */
function profitChart(entries, currency) {
  const every = Math.ceil(entries.length / MOST_POINTS);
  const points = entries.flatMap(({ running_profit: profit, time }, at) =>
    (entries.length - 1 - at) % every
      ? []
      : [/** @type {const} */ ([at + 1, Number(profit), time?.slice(0, 10)])],
  );
  return lineChart({
    label: `Profit in ${currency} as tournaments are played.`,
    series: [{ name: "Profit", points: [[0, 0], ...points] }],
    x: {
      label: "Entries",
      min: 0,
      detail: (count) => `Entry ${number(count)}`,
      ticks: entries.length < 6 ? [0, ...entries.map((_, at) => at + 1)] : undefined,
    },
    y: { label: `Profit in ${currency}`, detail: (profit) => signed(profit) },
    height: 260,
  });
}

/** Bankroll takes a return as certain, so it gets the least that the results prove, or none. @param {Group} total */
function bankrollLink({
  roi,
  roi_margin: margin,
  median_entrants: entrants,
  average_buy_in: cost,
  fees,
  entries,
}) {
  if (roi === null || margin === null || !entrants) return null;
  const fee = Number(fees) / entries;
  const results = {
    entrants: String(entrants),
    buy_in: (Number(cost) - fee).toFixed(2),
    fee: fee.toFixed(2),
    roi: Math.abs(roi) > margin ? `${(100 * (roi > 0 ? roi - margin : roi)).toFixed(1)}%` : undefined,
  };
  return onward(pageLink("Size a bankroll", linkTo("bankroll", { results })));
}

/** @param {Results} results @param {Group} total */
export function groupsPanel({ groups, by }, { currency }) {
  const table = dataTable({
    label: `Results by ${by}`,
    columns: [capitalised(by ?? "currency"), "Entries", "Profit", "Return", "In the money", "Average buy-in"],
    rows: groups
      .filter((group) => group.currency === currency)
      .map((group) => [
        capitalised(group.name),
        number(group.entries),
        gain(Number(group.profit), 2),
        [returnText(group.roi), group.roi_margin !== null && aside(` ±${percent(group.roi_margin, 0)}`)],
        percent(group.in_the_money),
        money(group.average_buy_in),
      ]),
  });
  return panel(`By ${by ?? "currency"}`, table);
}

/** @param {ResultsPage} page @param {Entry[]} entries */
export function listPanel(page, entries) {
  /** @param {Entry} entry */
  function opener({ site, id, name, entry }) {
    const label = `${name ?? `${capitalised(site)} ${id}`}${entry > 1 ? `, entry ${entry}` : ""}`;
    return button(label, () => page.set({ site, id }), { look: "quiet" });
  }
  const table = sortedTable({
    label: "Entries",
    rows: entries.toReversed(),
    by: 1,
    columns: [
      { name: "Tournament", cell: opener },
      { name: "Date", cell: ({ time }) => time?.slice(0, 10) ?? "–" },
      { name: "Won", cell: ({ won }) => money(won), value: ({ won }) => Number(won) },
      { name: "Spent", cell: ({ spent }) => money(spent), value: ({ spent }) => Number(spent) },
      { name: "Place", cell: finish, value: ({ place }) => -(place ?? 1e9) },
    ],
  });
  return panel("Every entry", table);
}

/** @param {Results["skipped"]} skipped @param {Keeping} keeping */
export function skippedPanel(skipped, keeping) {
  if (skipped.length === 0) return null;
  let name = "";
  const hero = textField({ label: "Your screen name" }, (text) => {
    name = text;
  });
  const needsHero = skipped.some(({ reason }) => reason.endsWith("name the hero"));
  return panel(
    `Not counted: ${number(skipped.length)}`,
    skipList(skipped),
    needsHero &&
      row(
        hero.element,
        button("Remember this hero", () => keeping.remember(name)),
      ),
  );
}

/** @param {Results["skipped"]} skipped */
export function skipList(skipped) {
  const items = skipped
    .slice(0, MOST_SKIPS)
    .map(({ file, line, reason }) => `${file}, line ${line}: ${reason}`);
  if (skipped.length > MOST_SKIPS) items.push(`And ${number(skipped.length - MOST_SKIPS)} more.`);
  return h(
    "ul",
    { class: "skips", tabindex: 0, "aria-label": "What was not read" },
    items.map((item) => h("li", {}, item)),
  );
}

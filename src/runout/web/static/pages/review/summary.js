/** The hero's results in one currency, with their graph, and what could not be read. */

import { gameName } from "../../cards/games.js";
import { lineChart } from "../../charts/line-chart.js";
import { linkTo } from "../../shell/link.js";
import { callout, dataTable, foldOut, panel, stat } from "../../ui/blocks.js";
import { button, pageLink } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { counted, number, signed } from "../../ui/format.js";
import { toneOf } from "../shared/explanation.js";
import { hint, onward, stats } from "../shared/layout.js";
import { DEALT_IN, goTo, opener, part } from "./figures.js";
import { digitsOf, duration, hourlyRate, money } from "./session.js";

/** @import { Graph, Group, Stats } from "./session.js" */
/** @import { ReviewPage } from "./state.js" */
/** @import { View } from "./viewer.js" */

const MOST_SKIPPED = 200;
const LINES = /** @type {const} */ ([
  ["net", "Net"],
  ["adjusted_net", "All-in adjusted"],
  ["showdown_net", "At showdown"],
  ["non_showdown_net", "Without showdown"],
]);

/** @param {ReviewPage} page */
export function summary(page) {
  // Another grouping brings the same totals, and must not move the page.
  const facts = (/** @type {View} */ { stats, total, graph, currency }) => [
    JSON.stringify([total, stats.game, stats.heroes, stats.duplicates, stats.skipped.length]),
    graph,
    currency,
  ];
  return part(facts, (view) => {
    const { stats: answer, total, graph } = view;
    if (!total) return null;
    const who = answer.heroes.slice(0, 3).join(", ") + (answer.heroes.length > 3 ? " and others" : "");
    const caution = total.small_sample ? "This is a small sample: it" : "It";
    return panel(
      `${answer.game === "holdem" ? "Results" : `${gameName(answer.game)} results`} for ${who}`,
      figures(page, answer, total),
      total.in_big_blinds &&
        hint(
          `Results in ${total.currency} are added up in big blinds, because a chip is not worth the same in every hand.`,
        ),
      graph && [
        chart(graph, total),
        h(
          "div",
          { class: "row spread" },
          hint(
            `Press a figure to list its hands. ± is the 95% margin of error. ${caution} takes tens of thousands of hands to tell skill from luck.`,
          ),
          onward(
            button("See where you win and lose", () => goTo(page, { view: "groups" })),
            bankrollLink(total),
          ),
        ),
      ],
    );
  });
}

/** @param {ReviewPage} page @param {Stats} answer @param {Group} total */
function figures(page, answer, total) {
  const unit = total.in_big_blinds ? "big blinds" : total.currency;
  /** @param {string} label @param {(typeof LINES)[number][0]} key @param {string} behind @param {{note?: string, large?: boolean}} [options] */
  function result(label, key, behind, options) {
    const amount = total.in_big_blinds ? total[`${key}_bb`] : Number(total[key]);
    const figure = opener(page, signed(amount, total.in_big_blinds ? 1 : digitsOf(amount)), [behind], "net");
    return stat(label, figure, { tone: toneOf(amount), note: unit, ...options });
  }
  /** @param {string} label @param {number} value @param {number | null} margin @param {string} sort */
  function rate(label, value, margin, sort) {
    return stat(label, opener(page, signed(value, 1), [DEALT_IN], sort), {
      note: `bb/100, ±${number(margin, 1)}`,
    });
  }
  const twice = answer.duplicates ? `, ${number(answer.duplicates)} found twice` : "";
  const note = `${number(answer.skipped.length - answer.unread_files)} skipped${twice}`;
  return stats(
    result("Net", "net", DEALT_IN, { large: true }),
    result("All-in adjusted", "adjusted_net", "made:all_in", { note: "with all-in luck taken out" }),
    total.hands > 1 && [
      rate("Win rate", total.win_rate, total.margin, "net"),
      rate("Adjusted rate", total.adjusted_win_rate, total.adjusted_margin, "adjusted_net"),
      result("At showdown", "showdown_net", "made:showdown"),
      result("Without showdown", "non_showdown_net", "missed:showdown"),
    ],
    (!total.in_big_blinds || Number(total.rake_paid) > 0) &&
      stat("Rake paid", opener(page, money(total.rake_paid), ["made:raked"], "-pot"), {
        note: total.currency,
      }),
    total.hours !== null &&
      stat("Per hour", opener(page, hourlyRate(total), [DEALT_IN], "net"), {
        note: `over ${duration(total.hours)}`,
      }),
    stat("Hands", opener(page, number(total.hands), [DEALT_IN]), { note }),
  );
}

/** @param {Group} total */
function bankrollLink({ bankroll }) {
  if (!bankroll) return null;
  const { win_rate: rate, sd, hands } = bankroll;
  const measured = { win_rate: rate.toFixed(2), sd: sd.toFixed(2), hands: String(hands) };
  return pageLink("Take the adjusted rate to Bankroll", linkTo("bankroll", { results: measured }));
}

/** @param {Graph} graph @param {Group} total */
function chart(graph, { hands, currency }) {
  const series = LINES.map(([key, name]) => ({
    name,
    points: graph.hands.map(
      (played, at) =>
        /** @type {const} */ ([played, graph[key][at], played ? `Hand ${number(played)}` : "At the start"]),
    ),
  }));
  return lineChart({
    label: `Net and all-in adjusted net over ${counted(hands, "hand")}, oldest first, with winnings at showdown and without.`,
    series,
    x: { label: "Hands, oldest first", format: (count) => (Number.isInteger(count) ? number(count) : "") },
    y: { label: graph.in_big_blinds ? "Big blinds" : currency, detail: signed },
    height: 260,
  });
}

/** Says why there are no figures. */
export function nothingToShow() {
  /** @param {View} view */
  function reason({ stats, total, shown }) {
    if (total || shown.view === "hands") return "";
    if (stats.hand_count)
      return "These hands do not say whose they are. Name a hero above to see the figures.";
    return "No hand passes these filters.";
  }
  return part(
    (view) => [reason(view)],
    (view) => reason(view) && callout("neutral", reason(view)),
  );
}

export function skippedHands() {
  const facts = (/** @type {View} */ { source }) => [source.held.join()];
  return part(facts, ({ stats: { skipped, unread_files: files, unstored, duplicates } }) => {
    if (skipped.length === 0) return null;
    const table = dataTable({
      label: "Skipped hands",
      columns: ["File", "Line", "Reason"],
      rows: skipped.slice(0, MOST_SKIPPED).map(({ file, line, reason }) => [file, number(line), reason]),
      left: [2],
    });
    const hands = skipped.length - files;
    const title = [
      hands && `${counted(hands, "hand")} skipped`,
      files && `${counted(files, "file")} not read`,
    ];
    const cut = skipped.length > MOST_SKIPPED && hint(`These are the first ${MOST_SKIPPED}.`);
    const list = foldOut(title.filter(Boolean).join(", "), table, cut);
    list.open = unstored + duplicates === 0;
    return h("section", { class: "panel skipped" }, list);
  });
}

/** Tournament results: whether they have won money, where, and how each one went. */

import { Form } from "../../forms/form.js";
import { Question } from "../../forms/question.js";
import { guide } from "../../ui/blocks.js";
import { fill, h } from "../../ui/dom.js";
import { Keeping } from "./keeping.js";
import { filtersPanel, groupsPanel, listPanel, skippedPanel, totalsPanel } from "./report.js";
import { tournamentPanel } from "./tournament.js";

/** @import { Results, ResultsPage } from "./state.js" */

export { defaults } from "./state.js";
export const stylesheet = new URL("page.css", import.meta.url);

const GUIDE = {
  "Where results come from": [
    "PokerStars, Winamax and 888 save a summary of each tournament, if you turn that on beside the hand histories. GGPoker's are in PokerCraft.",
    "A CSV file or a workbook needs columns named buy-in and prize. It may also have date, name, fee, place, entrants and currency.",
  ],
  "How to read it": [
    "Return on investment is the profit as a share of all that you paid. A ticket counts at its face value.",
    "Its margin comes from your own results. In large fields a rare big prize decides it, so the true doubt is larger still.",
  ],
};

/** @param {ResultsPage} page */
export function mount(page) {
  const form = new Form(page);
  const [groups, list, skipped, opened] = [h("div"), h("div"), h("div"), h("div")];
  const totals = h("div", { class: "answer steady", hidden: true });
  const answer = h("div", { class: "answer stack steady" }, groups, list, skipped);
  const report = new Question(form, { answers: () => [totals, answer] });
  const one = new Question(form, { answers: () => [] });
  const keeping = new Keeping(page, () => {
    round++;
    follow();
  });
  const filters = filtersPanel(form);
  let round = 0;
  let listed = "";

  /** @param {Results} results */
  function draw(results) {
    const { currency, since, until } = page.state;
    const total = results.totals.find((each) => each.currency === currency) ?? results.totals[0];
    const entries = results.tournaments.filter((entry) => entry.currency === total?.currency);
    filters.show(results, total);
    fill(groups, total && groupsPanel(results, total));
    // The list keeps its order and its place while only the grouping changes.
    const key = JSON.stringify([total?.currency, since, until, round]);
    if (key !== listed) {
      fill(totals, total && totalsPanel(total, entries));
      fill(list, total && listPanel(page, entries));
      fill(skipped, skippedPanel(results.skipped, keeping));
      listed = key;
    }
    for (const part of [totals, ...answer.children]) part.toggleAttribute("hidden", !part.hasChildNodes());
    form.showNotices(total ? results.notices : []);
  }

  function follow() {
    const { by, since, until, currency, site, id } = page.state;
    report.ask([by, since, until, currency, round], async ({ post }) => {
      keeping.show(await post("kept-hands", {}));
      draw(await post("tournaments", { by, filters: { since, until } }));
    });
    one.ask([site, id, round], async ({ post }) => {
      const results = id ? await post("tournaments", { filters: { site, id } }) : undefined;
      fill(opened, results && tournamentPanel(page, results, keeping));
      opened.hidden = !results;
      opened.querySelector("section")?.focus();
    });
  }

  page.watch(follow);
  const parts = [
    keeping.element,
    report.progress,
    opened,
    totals,
    filters.element,
    form.messages,
    answer,
    guide(GUIDE),
  ];
  return h("div", { class: "stack results" }, parts);
}

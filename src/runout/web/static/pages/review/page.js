/** Hand histories: what to fix, results and where they come from, and each hand step by step. */

import { Form } from "../../forms/form.js";
import { Question } from "../../forms/question.js";
import { h } from "../../ui/dom.js";
import { views } from "../../ui/views.js";
import { besideTheSolution } from "./beside.js";
import { breakdown } from "./breakdown.js";
import { filterBar } from "./filters.js";
import { whatToFix } from "./fix.js";
import { frequencies } from "./frequencies.js";
import { handsView } from "./hands-view.js";
import { highlights } from "./highlights.js";
import { keptHands } from "./kept.js";
import { Marker } from "./marker.js";
import { markingLine } from "./marking-line.js";
import { sourcePanel } from "./source-panel.js";
import { forgetHandles } from "./sources.js";
import { nothingToShow, skippedHands, summary } from "./summary.js";
import { Viewer } from "./viewer.js";

/** @import { View } from "./viewer.js" */

export { defaults, example, give, take } from "./state.js";

export const stylesheet = new URL("page.css", import.meta.url);

/** @param {import("./state.js").ReviewPage} page */
export function mount(page) {
  const form = new Form(page);
  const answer = h("div", { class: "answer stack steady review", tabindex: -1 });
  const question = new Question(form, { answers: () => [answer] });
  const viewer = new Viewer();
  const [kept, filters, skipped] = [keptHands(form, viewer, askAgain), filterBar(form), skippedHands()];
  const nothing = nothingToShow();
  const hands = handsView(page, { onMarked: () => marker.refresh(), onUnheld: holdAgain });
  const [fix, beside] = [whatToFix(page), besideTheSolution(page)];
  const marker = new Marker(page.signal, { onChange: drawMarks, onMore: relist, onUnheld: holdAgain });
  const line = markingLine(marker);
  const contents = /** @type {const} */ ([
    ["fix", "What to fix", [fix]],
    ["results", "Winnings", [summary(page), highlights(page)]],
    ["groups", "Groups", [breakdown(page)]],
    ["hands", "Hands", [hands]],
    ["statistics", "Statistics", [beside, frequencies(page)]],
  ]);
  const { tabs, body } = views(
    page,
    contents.map(([name, title, parts]) => [name, title, parts.map((part) => part.element)]),
  );
  let round = 0;
  /** @type {View | undefined} */
  let shown;

  /** @param {View} view */
  function draw(view) {
    shown = view;
    for (const part of [kept, filters, skipped, nothing]) part.show(view);
    // The replay marks its own hand.
    const needsMarks = view.total && (view.several || !view.open);
    marker.follow(needsMarks ? { ...view.hands, filters: view.filters } : undefined, round);
    const parts = contents.find(([name]) => name === view.shown.view)?.[2] ?? [];
    const marked = { ...view, marks: marker.marks };
    for (const part of parts) part.show(marked);
    drawMarks();
    form.showNotices(view.stats.notices);
    if (view.source.refusal) form.showError(view.source.refusal);
  }

  function drawMarks() {
    line.show();
    if (!shown) return;
    const view = { ...shown, marks: marker.marks };
    if (view.shown.view === "fix") fix.show(view);
    if (view.shown.view === "statistics") beside.show(view);
    hands.showLeak(view);
  }

  /** @param {import("./marker.js").Ask} ask */
  async function relist(ask) {
    viewer.forgetLists();
    const view = shown;
    if (!view?.list || view.open) return;
    const list = await ask("marked-hands", view.listed);
    if (view === shown) hands.update(list);
  }

  function holdAgain() {
    forgetHandles();
    viewer.forget();
    askAgain();
  }

  function follow() {
    const { state } = page;
    question.ask([{ ...state, step: "" }, round], async (asking) => {
      const view = await viewer.view(state, asking);
      if (view.shown.view === state.view) draw(view);
      else page.set(view.shown, { restates: state.view });
    });
    hands.showStep();
  }

  /** The same state now means other hands. */
  function askAgain() {
    round++;
    follow();
  }

  page.watch(follow);
  answer.append(skipped.element, nothing.element, body);
  return h(
    "div",
    { class: "stack review-page" },
    sourcePanel(form, askAgain, kept.element),
    h("div", { class: "review-bar" }, tabs, line.element, filters.element),
    form.messages,
    question.progress,
    answer,
  );
}

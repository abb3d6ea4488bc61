/** What to fix: the dearest leaks and mistakes, where the EV goes, and what could not be marked. */

import { cardRow } from "../../cards/card.js";
import { dataTable, foldOut, meter, panel } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { capitalised, counted, number } from "../../ui/format.js";
import { aside, hint } from "../shared/layout.js";
import { opener, part, rough, showHand, showHands } from "./figures.js";
import { DEAREST_FIRST, leakCard, practiceLink } from "./leaks.js";
import { lost } from "./session.js";
import { WHOLE_LIST } from "./state.js";

/** @import { Marks } from "./session.js" */
/** @import { ReviewPage } from "./state.js" */
/** @import { MarkedView } from "./viewer.js" */

const LEAKS_SHOWN = 3;
const ENOUGH_HANDS = 100; // for a rate that is given for 100 hands
/** Each table's figures, its heading, and the filter that lists a row's hands. */
const GROUPS = /** @type {const} */ ([
  ["by_street", "Street", ""],
  ["by_position", "Seat", "position"],
  ["by_pot_type", "Pot type", "pot_type"],
  ["by_month", "Month", "month"],
]);

/** @param {ReviewPage} page */
export function whatToFix(page) {
  let smallerShown = false;

  /** @param {MarkedView} view @param {Marks} marks */
  function smallerLeaks(view, { leaks }) {
    const cards = leaks.slice(LEAKS_SHOWN).map((leak) => leakCard(page, view, leak));
    if (cards.length === 0) return null;
    const element = foldOut(counted(cards.length, "smaller leak"), h("ul", { class: "leaks" }, cards));
    element.open = smallerShown;
    element.addEventListener("toggle", () => {
      smallerShown = element.open;
    });
    return h("section", { class: "panel" }, element);
  }

  return part(
    (/** @type {MarkedView} */ { marks, total }) => [marks, Boolean(total)],
    (view) => {
      const { marks, total } = view;
      if (!total) return null;
      if (!marks?.marked_hands) return leakList(page, view);
      return [
        leakList(page, view),
        marks.mistakes > 0 && dearestMistakes(page, view, marks),
        smallerLeaks(view, marks),
        marks.mistakes > 0 && whereItGoes(page, marks),
        whatIsMarked(marks),
      ];
    },
  );
}

/** @param {ReviewPage} page @param {MarkedView} view */
function leakList(page, view) {
  const cards = (view.marks?.leaks ?? []).slice(0, LEAKS_SHOWN).map((leak) => leakCard(page, view, leak));
  const isPartial = !view.marks || view.marks.waiting > 0;
  if (cards.length === 0 || (isPartial && cards.length < LEAKS_SHOWN)) {
    const [title, text] = noLeak(view.marks, cards.length);
    cards.push(
      h("li", { class: `panel leak none${isPartial ? " yet" : ""}` }, h("h3", {}, title), hint(text)),
    );
  }
  return h(
    "section",
    {},
    h("h2", { class: "spoken" }, "Your dearest leaks"),
    h("ol", { class: "leaks dearest" }, cards),
  );
}

/** @param {Marks | undefined} marks @param {number} found */
function noLeak(marks, found) {
  if (!marks || marks.waiting) {
    const how = "Each of your decisions is compared with the solution's, largest pots first.";
    return [
      found ? "No other leak so far" : "No leak so far",
      `${how} Leaks appear here as hands are marked.`,
    ];
  }
  if (!marks.marked_decisions) return ["Nothing here can be marked", "The reasons are below."];
  if (!marks.mistakes) {
    const count = marks.marked_decisions;
    const all = count === 1 ? "Your one marked decision" : `All ${number(count)} marked decisions`;
    return ["No mistakes found", `${all} held up. Well played.`];
  }
  return [
    "No leak to name yet",
    `A leak is a mistake that keeps coming back, and none does so often enough in ${counted(marks.hand_count, "hand")}. ` +
      "Add more hands to find your habits. Until then, these are the mistakes that cost most.",
  ];
}

/** @param {ReviewPage} page @param {MarkedView} view @param {Marks} marks */
function dearestMistakes(page, view, marks) {
  const items = marks.hands.map((hand) => {
    const content = [
      h("span", { class: "list-seat" }, hand.position),
      cardRow(hand.cards),
      h(
        "span",
        { class: "mistake-summary" },
        hand.summary,
        hand.mistakes > 1 && ` The hand has ${counted(hand.mistakes - 1, "more mistake")}.`,
      ),
      h("b", {}, `${lost(hand.ev_lost)}\u00a0bb`),
    ];
    return h(
      "li",
      {},
      button(content, () => showHand(page, hand.key, hand.step, { ...WHOLE_LIST, sort: DEAREST_FIRST }), {
        look: "quiet",
      }),
    );
  });
  const practise = practiceLink(view, "all");
  practise.className = "button primary";
  const all = button("List all hands by EV lost", () => showHands(page, [], DEAREST_FIRST));
  return panel(
    marks.waiting ? "Dearest mistakes so far" : "Dearest mistakes",
    h("ol", { class: "highlights mistakes" }, items),
    h("div", { class: "row spread" }, hint(inAll(marks)), h("div", { class: "row" }, all, practise)),
  );
}

/** @param {Marks} marks */
function inAll({ mistakes, ev_lost: amount, ev_lost_per_100: rate, waiting }) {
  const all = `${counted(mistakes, "mistake")} lost ${lost(amount)} big blinds, or ${lost(rate)} for 100 hands.`;
  return waiting ? `So far, ${all} With ${counted(waiting, "hand")} still to mark, that can only grow.` : all;
}

/** @param {ReviewPage} page @param {Marks} marks */
function whereItGoes(page, marks) {
  const tables = GROUPS.map(([key, title, filter]) => {
    const most = Math.max(...marks[key].map((group) => group.ev_lost));
    const rows = marks[key].map(({ name, hands, mistakes, ev_lost: amount, per_100: rate }) => [
      [
        filter ? opener(page, capitalised(name), [`${filter}:${name}`], DEAREST_FIRST) : capitalised(name),
        meter(amount / most),
      ],
      number(mistakes),
      lost(amount),
      marks.waiting ? "–" : rough((filter ? hands : marks.hand_count) < ENOUGH_HANDS, lost(rate)),
    ]);
    const columns = [title, "Mistakes", "Lost", "bb/100"];
    return dataTable({ label: `EV lost by ${title.toLowerCase()}`, columns, rows });
  });
  const note = marks.waiting
    ? "The rates wait until every hand is marked: the largest pots come first, and would make them too high."
    : "A street's rate is over all of your hands, and any other over the hands in its row. *\u00a0marks a rate from under 100 hands.";
  return panel(
    { title: "Where the EV goes", aside: aside(marks.waiting ? "in big blinds, so far" : "in big blinds") },
    h("div", { class: "ev-tables" }, tables),
    hint(note),
  );
}

/** @param {Marks} marks */
function whatIsMarked({ marked_decisions: marked, decision_count: count, unmarked, assumptions, waiting }) {
  const reasons = unmarked.map(({ reason, decisions }) =>
    h("li", {}, h("b", {}, `${counted(decisions, "decision")} not marked: `), `${reason}.`),
  );
  const share = `${number(marked)} of ${counted(count, "decision")}${waiting ? " so far" : ""}`;
  return panel(
    { title: "What is marked", aside: aside(share) },
    h(
      "ul",
      { class: "marking-notes" },
      reasons,
      assumptions.map((text) => h("li", {}, `${capitalised(text)}.`)),
    ),
  );
}

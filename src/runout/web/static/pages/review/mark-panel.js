/** One decision of the hero's: its mark, the reasons for it, and the pages that open it. */

import { cardRow } from "../../cards/card.js";
import { linkTo } from "../../shell/link.js";
import { situationIn } from "../../shell/situation.js";
import { badge } from "../../ui/blocks.js";
import { pageLink } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { capitalised, counted, number, percent } from "../../ui/format.js";
import { hint } from "../shared/layout.js";
import { optionsTable, verdictBadge } from "../shared/marks.js";
import { inBlinds } from "./decisions.js";
import { practiceLink } from "./leaks.js";
import { money, won } from "./session.js";
import { stepOf } from "./state.js";

/** @import { Mark, Marks } from "./mark-request.js" */
/** @import { Decision, Replay, Turn } from "./session.js" */
/** @import { View } from "./viewer.js" */

const PAGE_NAMES = {
  table: "Table",
  spot: "Spot",
  "pot-odds": "Pot odds",
  "fold-equity": "Fold equity",
  solver: "Solver",
  preflop: "Preflop",
  "push-fold": "Push or fold",
};

/** @param {View} view @param {Replay} open @param {Turn} turn @param {Marks} marks */
export function markPanel(view, open, turn, { answer, done }) {
  const mark = answer?.decisions.find(({ step }) => step === turn.step);
  const leak = answer?.to_practise.find(({ step }) => step === turn.step)?.leak;
  const title = `${capitalised(turn.street)}: you ${inBlinds(open.hand, open.hand.steps[turn.step])}`;
  const head = h(
    "div",
    { class: "row" },
    h("h3", {}, title),
    mark && verdictBadge(mark.verdict),
    mark?.approximate && badge("Approximate", "warn"),
    mark?.cards && h("span", { class: "mark-cards" }, cardRow(mark.cards), mark.board && cardRow(mark.board)),
  );
  return [
    head,
    mark ? h("p", { class: "mark-summary" }, mark.summary) : !done && hint(`Marking the ${turn.street}…`),
    mark &&
      mark.options.length > 0 &&
      reasons(open, mark, leak && practiceLink(view, leak, "Practise this spot")),
    fromTheHistory(open, turn, mark),
  ];
}

/** @param {Replay} open @param {Mark} mark @param {import("../../ui/dom.js").Child} practice */
function reasons({ key }, mark, practice) {
  const notes = { review: { hand: key, step: stepOf(mark.step) } };
  const nodes = mark.links.flatMap(({ page, situation }) => {
    if (!situation.decision) return [];
    const link = pageLink(`Open in ${PAGE_NAMES[page]}`, linkTo(page, { ...situationIn(situation), notes }));
    link.classList.replace("quiet", "primary");
    return link;
  });
  return [
    optionsTable(mark.options),
    calculators(mark),
    h("p", {}, mark.explanation.join(" ")),
    h("div", { class: "row mark-open" }, nodes, practice),
    hint(
      nodes.length > 0 && "Open it to change a range or lock your opponent, and be marked again. ",
      `Marked by ${mark.solved_with}. A loss under ${number(mark.tolerance)} bb is within its error.`,
      mark.approximate && ` It is approximate: ${mark.approximate}.`,
    ),
  ];
}

/** The figure that each calculator gives, as a link to it. @param {Mark} mark */
function calculators({ links, price, equity, bluff, ranges }) {
  /** @param {Mark["links"][number]["page"]} page @param {string} label @param {number | null | undefined} figure */
  function tile(page, label, figure) {
    const link = links.find((each) => each.page === page);
    if (!link) return null;
    return h(
      "a",
      { href: linkTo(page, situationIn(link.situation)) },
      h("span", {}, label),
      h("strong", {}, percent(figure, 0)),
      h("span", {}, `${PAGE_NAMES[page]} →`),
    );
  }
  const against = ranges.length === 2 ? ranges[1].position : "them";
  const tiles = [
    tile("pot-odds", "A call needs", price?.equity_needed),
    tile("table", `Equity against ${against}`, equity),
    tile("fold-equity", "Folds a bluff needs", bluff?.folds_needed),
  ];
  return tiles.some(Boolean) && h("div", { class: "mark-calculators" }, tiles);
}

/** What needs no solver: the price in the hand's own money, and the cards that were shown. @param {Replay} open @param {Turn} turn @param {Mark} [mark] */
function fromTheHistory({ hand }, turn, mark) {
  // A raise is both a bet faced and a bet made, and a check is neither.
  const priced = hand.decisions.filter(({ step }) => step === turn.step);
  const prices = priced.flatMap((each) => (each.kind === "faced" ? price(each) : risk(each, turn)));
  const links = turn.links.map(({ page, situation }) =>
    pageLink(PAGE_NAMES[page], linkTo(page, situationIn(situation))),
  );
  const hindsight = priced.some(({ equity }) => equity !== null);
  return (
    prices.length + links.length > 0 &&
    h(
      "div",
      { class: "mark-history", role: "group", "aria-label": "From the history" },
      mark && mark.options.length > 0 && h("h4", {}, "From the history"),
      prices.length > 0 && h("p", {}, prices, turn.notes.join(" ")),
      hindsight && hint("Shown cards are hindsight, and a biased sample. They never change a mark."),
      links.length > 0 && h("div", { class: "row tight" }, links),
    )
  );
}

/** @param {Decision} faced */
function price({ situation, equity_needed: needed, equity, outs, ev }) {
  const cost = `Calling ${money(situation.to_call)} needed ${percent(needed)}. `;
  if (equity === null) return [cost];
  const draw = outs ? ` and ${counted(outs.length, "out")}` : "";
  return [
    cost,
    `Against the cards shown, you had ${percent(equity)}${draw}, so a call was worth `,
    won(ev),
    ". ",
  ];
}

/** @param {Decision} made @param {Turn} turn */
function risk({ risked, folds_win: prize, folds_needed: folds }, { all_in: [allIn] }) {
  if (allIn) return `${allIn} was all in, so folds could not win the main pot. `;
  return `Risking ${money(risked)} to win ${money(prize)} needed ${percent(folds)} folds. `;
}

/** The end of the betting, and the way on to the Solver or the Table. */

import { linkTo } from "../../shell/link.js";
import { stat } from "../../ui/blocks.js";
import { button, pageLink } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { percent } from "../../ui/format.js";
import { noticeList } from "../../ui/notices.js";
import { chips, typed } from "../shared/amounts.js";
import { hint, row } from "../shared/layout.js";

/** @import { PreflopNode, Solution } from "./state.js" */

/** @param {Solution} solution @param {(line: readonly string[]) => void} goTo */
export function endingPanel(solution, goTo) {
  const { node, payouts, bounties } = solution;
  const { flop } = node;
  const toSolver = flop?.seats.length === 2 && solverLink(flop);
  const seats = node.in_hand.map((seat) => ({ range: node.range_texts[seat] }));
  const toTable =
    node.kind !== "won" && pageLink("See their equity on the table", linkTo("table", { seats }));
  return h(
    "section",
    { class: "panel" },
    h("div", { class: "panel-head" }, h("h2", { tabindex: -1 }, node.title)),
    noticeList(node.notices),
    h(
      "div",
      { class: "stats" },
      flop && [stat("Pot", chips(flop.pot)), stat("Effective stack", chips(flop.stack))],
      !node.assumed && stat("How often", percent(node.chance)),
    ),
    row(
      toSolver,
      toTable,
      button("Start again", () => goTo([])),
    ),
    flop && !toSolver && hint("The Solver takes a flop between two players."),
    toSolver &&
      (payouts.length > 0 || bounties.some(Boolean)) &&
      hint("The Solver counts chips, so prizes and bounties shape only the ranges that it starts from."),
  );
}

/** @param {NonNullable<PreflopNode["flop"]>} flop */
function solverLink({ names, ranges, pot, stack, aggressor, rake, rake_cap }) {
  const address = linkTo("solver", {
    seats: ranges.map((range, at) => ({ range, position: names[at] })),
    street: "flop",
    pot: typed(pot),
    stack: typed(stack),
    rake: rake ? `${typed(100 * rake)}%` : undefined,
    rake_cap: rake && rake_cap !== null ? typed(rake_cap) : undefined,
    aggressor: aggressor ?? undefined,
  });
  const link = pageLink("Open in the Solver", address);
  link.className = "button primary";
  return link;
}

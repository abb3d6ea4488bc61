/** A node in groups: its bets beside their prices, its made hands and draws, and the cards to come. */

import { cardFace, RANKS, SUITS } from "../../cards/card.js";
import { linkTo } from "../../shell/link.js";
import { useArrowKeys } from "../../ui/arrow-keys.js";
import { dataTable, panel, stat } from "../../ui/blocks.js";
import { pageLink } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { capitalised, number, percent } from "../../ui/format.js";
import { actionColours, actionLegend, often, splitBar } from "../shared/actions.js";
import { typed } from "../shared/amounts.js";
import { hint } from "../shared/layout.js";
import { evText, FEWEST_COMBOS } from "./solution.js";

/** @import { Price, Solution, TreeNode } from "./solution.js" */

/** @param {Solution} solution */
export function prices({ node, rake, rake_cap }) {
  const listed = node.facing ? [node.facing] : node.bets;
  const raked = rake > 0 && { rake: percent(rake, 4), rake_cap: rake_cap === null ? "" : typed(rake_cap) };
  /** @param {Price} price */
  const row = ({
    action,
    pot,
    risked,
    to_call,
    equity_needed,
    bluffs,
    folds_needed,
    folds,
    total_pot,
    raised,
  }) => {
    const call = { price: { total_pot: typed(total_pot), to_call: typed(to_call) }, ...raked };
    const bluff = {
      price: { pot: typed(pot), bet: raised ? typed(raised) : "", raise_to: typed(risked) },
      chance: { folds: folds === null ? "" : percent(folds, 2) },
      ...raked,
    };
    const figures = h(
      "div",
      { class: "price-figures" },
      stat("A call needs", percent(equity_needed), { note: "equity" }),
      stat("Bluffs", often(bluffs), { note: "of these bets" }),
      stat("A bluff needs", percent(folds_needed), { note: "folds" }),
      stat("Folded to", often(folds), { note: "of the time" }),
    );
    const links = [
      pageLink("Pot odds", linkTo("pot-odds", call)),
      pageLink("Fold equity", linkTo("fold-equity", bluff)),
    ];
    const label = node.facing ? node.history.at(-1)?.label : node.labels[node.actions.indexOf(action)];
    const head = h("div", { class: "row tight" }, h("h3", {}, label), links);
    return h("div", { class: "price", role: "group", "aria-label": `Price of ${action}` }, head, figures);
  };
  return (
    listed.length > 0 &&
    panel(
      node.facing ? "The bet faced: arithmetic and equilibrium" : "Each bet: arithmetic and equilibrium",
      listed.map(row),
      hint(
        "A bluff here is a bet with under 50% equity. On a river of nuts and air, the bluffs match what a call needs, and the folds what a bluff needs. They part where bluffs can improve, or one range is much stronger.",
      ),
    )
  );
}

/** @param {TreeNode} node */
export function holdings(node) {
  const colours = actionColours(node);
  const rows = node.holdings
    .filter(({ combos }) => combos >= FEWEST_COMBOS)
    .map(({ name, combos, frequencies, equity, ev }) => [
      h("div", { class: "combo" }, capitalised(name), splitBar(colours, frequencies)),
      ...frequencies.map(often),
      number(combos, 1),
      percent(equity),
      evText(ev, node.pot),
    ]);
  const columns = ["Holds", ...node.labels, "Combos", "Equity", "EV"];
  return (
    rows.length > 0 &&
    panel(
      "By made hand and draw",
      dataTable({ label: "Play by made hand and draw", twoLines: true, columns, rows }),
    )
  );
}

/** Each card, shaded by how it moves the first player's EV. @param {TreeNode} node @param {(step: string) => void} go */
export function nextCards({ cards, pot, names, exact, ev: [before] }, go) {
  const actions = [...new Set(cards.flatMap(({ frequencies }) => Object.keys(frequencies)))];
  const choices = { kinds: actions.map((action) => action.split(" ")[0]), labels: actions.map(capitalised) };
  const colours = actionColours(choices);
  const effects = new Map(cards.map((effect) => [effect.card, effect]));
  const swing = (/** @type {number | null} */ ev) => (ev === null || before === null ? 0 : ev - before);
  const widest = Math.max(...cards.map(({ ev }) => Math.abs(swing(ev[0])))) || 1;
  const buttons = RANKS.flatMap((rank) =>
    SUITS.map((suit) => {
      const effect = effects.get(rank + suit);
      const [ev, equity] = [effect?.ev[0] ?? null, effect?.equity[0] ?? null];
      const plays = Object.entries(effect?.frequencies ?? {}).map(
        ([action, share]) => `${action} ${often(share)}`,
      );
      return h(
        "button",
        {
          type: "button",
          class: swing(ev) < 0 ? "next-card worse" : "next-card",
          disabled: !effect,
          title: plays.join(", "),
          vars: { "--swing": Math.abs(swing(ev)) / widest },
          on: { click: () => go(rank + suit) },
        },
        cardFace(rank + suit, "small"),
        effect && h("span", {}, evText(ev, pot), h("span", { class: "under" }, percent(equity, 0))),
        effect &&
          actions.length > 0 &&
          splitBar(
            colours,
            actions.map((action) => effect.frequencies[action] ?? 0),
          ),
      );
    }),
  );
  const element = h("div", { class: "next-cards", role: "group", "aria-label": "Next card" }, buttons);
  useArrowKeys(element, buttons);
  return [
    element,
    actions.length > 0 && actionLegend(choices),
    hint(
      `Each card has ${names[0]}'s EV, equity and first action once it has come. Green helps ${names[0]}, and red helps ${names[1]}.`,
      !exact && " These are the quick method's estimates. Press a card to solve that turn exactly.",
    ),
  ];
}

/** What follows an answer. The words and figures are the library's. */

import { cardRow } from "../../cards/card.js";
import { withTerms } from "../../glossary/term.js";
import { linkTo } from "../../shell/link.js";
import { situationIn } from "../../shell/situation.js";
import { panel } from "../../ui/blocks.js";
import { pageLink } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @import { Answer } from "../../api/client.js" */
/** @typedef {NonNullable<Answer<"drill">["marking"]>} Marking */

/** @param {Pick<Marking, "right" | "given" | "summary">} marking @param {HTMLElement} next */
export function verdictBar({ right, given, summary }, next) {
  const headline = h("b", {}, icon(right ? "check" : "close"), right ? "Right" : "Not quite");
  return h(
    "div",
    { class: `outcome ${right ? "good" : "bad"}` },
    h("p", {}, h("span", { class: "row" }, headline, ` You said ${given}. `), summary),
    next,
  );
}

/** @param {Marking} marking @param {...import("../../ui/dom.js").Child} extras */
export function explanation({ cards, steps, rule_of_thumb, cost, link }, ...extras) {
  const linked = new Set();
  const groups = cards.map(({ name, cards, counts }) =>
    h("li", { class: counts ? "group" : "group muted" }, h("span", {}, name), cardRow(cards)),
  );
  const sums = steps.map(({ name, working, result }) =>
    h(
      "li",
      {},
      h("span", {}, withTerms(name, linked)),
      h("b", {}, result),
      h("span", { class: "sum muted" }, working),
    ),
  );
  /** @param {string} title @param {string} text */
  const tip = (title, text) =>
    h("div", { class: "tip" }, h("h3", {}, title), h("p", {}, withTerms(text, linked)));
  return panel(
    "The working",
    h("ul", { class: "working" }, groups, sums),
    tip("Rule of thumb", rule_of_thumb),
    tip("What a mistake costs", cost),
    h(
      "div",
      { class: "row spread" },
      pageLink(link.label, linkTo(link.page, situationIn(link.situation))),
      ...extras,
    ),
  );
}

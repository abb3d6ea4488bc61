/** The price of a call, entered as a pot and a bet, or as a table shows it. */

import { filledIn } from "../../forms/live-answer.js";
import { typed } from "./amounts.js";
import { onlyIf } from "./extras.js";
import { NO_PRICE } from "./situations.js";

/** @import { Form } from "../../forms/form.js" */

/** @param {typeof NO_PRICE} state */
export const byTotal = (state) => state.price_by === "total";

/**
 * @template {typeof NO_PRICE} S
 * @param {Form<S>} form
 * @param {{label: string, placeholder: string}} bet
 */
export function priceFields(form, bet) {
  const choices = /** @type {const} */ ([
    ["bet", "Pot and bet"],
    ["total", "Total pot and to call"],
  ]);
  const total = { label: "Total pot", hint: "With every bet and blind." };
  return [
    form.choice("price_by", { label: "Enter the price as", choices, wide: true }),
    ...onlyIf(
      form.page,
      (state) => !byTotal(state),
      form.text("pot", { label: "Pot before the bet" }),
      form.text("bet", bet),
    ),
    ...onlyIf(
      form.page,
      byTotal,
      form.text("total_pot", total),
      form.text("to_call", { label: "To call", hint: "What you must add." }),
    ),
  ];
}

/**
 * Beside a total pot, the stack leaves out what the player has in already, so it goes by another name.
 * @template {typeof NO_PRICE & {stack: string}} S
 * @param {Form<S>} form
 */
export function stackField(form) {
  const element = form.text("stack", { label: "Effective stack", placeholder: "Deep", hint: " " });
  const [label, hint] = element.querySelectorAll(".label, .hint");
  form.page.watch((state) => {
    label.textContent = byTotal(state) ? "Chips behind" : "Effective stack";
    hint.textContent = byTotal(state) ? "The most that you can still put in." : "Before the bet.";
  });
  return element;
}

/** The pair that shows, as the API takes it. @param {typeof NO_PRICE} state */
export function priceOf(state) {
  const { pot, bet, total_pot, to_call } = state;
  return byTotal(state) ? { total_pot, to_call } : { pot, ...filledIn({ bet }) };
}

/**
 * Make a switch to the other pair restate the price, so that it never brings back that of an earlier spot.
 * @template {typeof NO_PRICE} S
 * @param {import("../../shell/pages.js").Page<S>} page
 * @returns {(answer: {total_pot: number, to_call: number, callers?: number}, state: S) => void} takes each answer
 */
export function restatePrice(page) {
  let known = { of: "", ...NO_PRICE };
  const named = (/** @type {S} */ state) => JSON.stringify(priceOf(state));
  page.amend((change, before) => {
    if (!change.price_by || change.price_by === before.price_by || known.of !== named(before)) return;
    const { pot, bet, total_pot, to_call } = known;
    return /** @type {Partial<S>} */ (byTotal(before) ? { pot, bet } : { total_pot, to_call });
  });
  return (answer, state) => {
    const [total_pot, to_call] = [answer.total_pot, answer.to_call].map(typed);
    const pot = typed(answer.total_pot - (1 + (answer.callers ?? 0)) * answer.to_call);
    known = { ...known, of: named(state), pot, bet: to_call, total_pot, to_call };
  };
}

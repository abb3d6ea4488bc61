/** The marks on a seat, and their legend. Each has its own shape and words as well as a colour. */

import { badge } from "../../ui/blocks.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { leadOf } from "./state.js";

/** @type {Record<string, {choice: string, meaning: string}>} by the API's name for the setting */
export const LEADS = {
  equity: { choice: "Highest equity", meaning: "highest equity" },
  "win-or-tie": { choice: "Highest win + tie", meaning: "highest win + tie" },
  "best-hand": { choice: "Best hand now", meaning: "best hand now" },
};

/**
 * @param {import("./answers.js").PlayerEquity} player
 * @param {boolean} exact a sample cannot prove that a hand never wins
 */
export function markers({ leader, drawing_dead, can_only_split }, exact) {
  return [
    leader && badge("Leader", "good", "crown"),
    exact && drawing_dead && badge("Cannot win", "bad", "barred"),
    exact && can_only_split && badge("Can only split", "neutral", "split"),
  ];
}

/** @param {import("./state.js").TablePage} page */
export function legend(page) {
  const leader = h("span");
  page.watch((state) => {
    const by = leadOf(state);
    leader.textContent = `Leader: ${LEADS[by]?.meaning ?? ""}${by === state.by ? "" : " until the flop"}`;
  });
  return h(
    "div",
    { class: "legend", role: "group", "aria-label": "Legend" },
    h("span", {}, badge(null, "good", "crown"), leader),
    h("span", {}, badge(null, "warn", "target"), "Has outs"),
    h("span", {}, badge(null, "bad", "barred"), "Cannot win"),
    h("span", {}, badge(null, "neutral", "split"), "Can only split"),
  );
}

/** With no outs, it does not wear the mark of a seat that has some. @param {string} text @param {() => void} click */
export function outsButton(text, click, any = true) {
  const attributes = {
    type: "button",
    class: `badge ${any ? "warn" : "neutral"} outs-button`,
    "aria-haspopup": "dialog",
    on: { click },
  };
  return h("button", attributes, any && icon("target"), text);
}

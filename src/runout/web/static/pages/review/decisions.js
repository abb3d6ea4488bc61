/** The hand's line, street by street, in which each of the hero's decisions wears its mark. */

import { fill, h } from "../../ui/dom.js";
import { capitalised, number } from "../../ui/format.js";
import { icon } from "../../ui/icons.js";
import { VERDICTS } from "../shared/marks.js";
import { lost, rounded } from "./session.js";

/** @import { Hand, Replay, Step } from "./session.js" */
/** @import { Mark } from "./mark-request.js" */

/** Other players' folds before the flop tell nothing. */
const TOLD = ["check", "call", "bet", "raise", "straddle"];

/** An action with its size in big blinds, as the marks give it. @param {Hand} hand @param {Step} step */
export function inBlinds(hand, { action, total, stack }) {
  const size = ["bet", "raise", "straddle"].includes(action) && Number(total) / Number(hand.big_blind);
  const allIn = stack !== null && Number(stack) === 0 && action !== "fold";
  // A mark holds a size to two decimals, and its sentence gives one.
  const written = size && number(rounded(rounded(size, 2), size < 1 ? 2 : 1));
  return [action, written, allIn && "all-in"].filter(Boolean).join(" ");
}

/** @param {Replay} replay @param {(step: number) => void} goTo takes a step's number, from 1 */
export function decisionLine({ hand, turns }, goTo) {
  const positions = new Map(hand.players.map(({ name, position }) => [name, position ?? name]));
  const buttons = new Map(
    turns.map(({ step }) => [step, h("button", { type: "button", on: { click: () => goTo(step + 1) } })]),
  );
  /** @param {Step} step @param {number} at */
  function told(step, at) {
    const isTold = TOLD.includes(step.action) || (step.action === "fold" && step.street !== "preflop");
    const who = positions.get(step.player ?? "");
    return buttons.get(at) ?? (isTold && h("span", {}, `${who} ${inBlinds(hand, step)}`));
  }
  const streets = [...new Set(turns.map(({ street }) => street))].map((street) => {
    const actions = hand.steps.map((step, at) => step.street === street && told(step, at));
    return h("li", {}, h("b", {}, capitalised(street)), h("div", {}, actions));
  });

  return {
    element: turns.length > 0 && h("ol", { class: "decisions", "aria-label": "Decisions" }, streets),
    /** @param {readonly Mark[]} marks those that have come */
    showMarks(marks) {
      for (const [at, control] of buttons) {
        const [step, mark] = [hand.steps[at], marks.find((each) => each.step === at)];
        const look = mark && VERDICTS[mark.verdict];
        const cost = mark?.mistake && `−${lost(mark.ev_lost ?? 0)} bb`;
        const action = inBlinds(hand, step);
        control.className = `${look?.tone ?? "neutral"} ${mark?.verdict ?? ""}`;
        const shown = cost ? `${action} ${cost}` : action;
        const spoken = [`${capitalised(step.street)}: ${shown}`, look?.word.toLowerCase()];
        control.ariaLabel = spoken.filter(Boolean).join(", ");
        fill(control, look && icon(look.icon), capitalised(action), cost && [" ", h("strong", {}, cost)]);
      }
    },
    /** @param {number | undefined} step of the decision on show */
    showCurrent(step) {
      for (const [at, control] of buttons) control.ariaCurrent = at === step ? "step" : null;
    },
  };
}

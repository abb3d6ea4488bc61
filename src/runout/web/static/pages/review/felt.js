/** A hand as it stood after one of its steps: the seats round a table, the board and the pot. */

import { splitCards } from "../../api/readings.js";
import { cardFace, cardRow } from "../../cards/card.js";
import { h } from "../../ui/dom.js";
import { money } from "./session.js";

/** @import { Frame, Hand, Player, Step } from "./session.js" */

/** @type {Record<string, string>} */
const VERBS = {
  ante: "antes",
  "small blind": "posts",
  "big blind": "posts",
  straddle: "straddles",
  "dead blind": "posts a dead",
  fold: "folds",
  check: "checks",
  call: "calls",
  bet: "bets",
  raise: "raises to",
  returned: "takes back",
  show: "shows",
  win: "wins",
};

/** What a player did, without their name. @param {Step} step */
function deed({ action, amount, total }) {
  // A cash-out, insurance and a side bet are all this one action, and may go either way.
  if (action === "cash out")
    return `${Number(amount) < 0 ? "pays" : "is paid"} ${money(amount.replace("-", ""))} outside the pot`;
  const size = action === "raise" ? total : amount;
  return `${VERBS[action] ?? action}${Number(size) ? ` ${money(size)}` : ""}`;
}

/** @param {Step} step */
export function describe(step) {
  if (step.action === "deal") return `The ${step.street} is dealt`;
  return step.player === null ? `The site adds ${money(step.amount)}` : `${step.player} ${deed(step)}`;
}

/** @param {Hand} hand @param {Frame} frame */
export function felt(hand, frame) {
  const heroAt = hand.players.findIndex((player) => player.name === hand.hero);
  const holeCards = Math.max(2, ...frame.seats.map(({ cards }) => splitCards(cards ?? "").length));

  /** @param {Player} player @param {number} place */
  function seat({ name, seat: number, position }, place) {
    const { stack, cards, in_hand: inHand, last_step: last } = frame.seats[place];
    const backs = h(
      "span",
      { class: "card-row" },
      Array.from({ length: holeCards }, () => h("span", { class: "card small back" })),
    );
    // The hero sits at the bottom, and play runs clockwise.
    const turn = (place - Math.max(heroAt, 0)) / hand.players.length;
    const vars = { "--x": -Math.sin(2 * Math.PI * turn), "--y": Math.cos(2 * Math.PI * turn) };
    return h(
      "li",
      { class: `felt-seat${inHand ? "" : " folded"}${last === frame.step ? " acting" : ""}`, vars },
      h("span", { class: "felt-cards" }, cards ? cardRow(cards) : inHand && backs),
      h(
        "span",
        { class: "felt-plate" },
        h("b", { title: name }, name),
        h("span", {}, position && position !== name && h("small", {}, `${position} `), money(stack)),
        number === hand.button &&
          h("span", { class: "dealer", role: "img", "aria-label": "on the button" }, "D"),
      ),
      h("span", { class: "felt-deed" }, last !== null && deed(hand.steps[last])),
    );
  }

  const rows = frame.boards.map((board) =>
    h(
      "div",
      { class: "card-row" },
      splitCards(board).map((card) => cardFace(card)),
    ),
  );
  return h(
    "div",
    { class: "replay-table", role: "group", "aria-label": "The table" },
    h("div", { class: "felt-middle" }, rows, h("b", {}, `Pot ${money(frame.pot)}`)),
    h("ol", {}, hand.players.map(seat)),
  );
}

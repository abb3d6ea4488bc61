/** The seats round the table, with the board and the pot between them. */

import { fill, h } from "../../ui/dom.js";
import { number } from "../../ui/format.js";
import { faces } from "./deck.js";

/** @import { Hand } from "./state.js" */
/** @typedef {Hand["seats"][number]} Seat */

/** @param {(seat: Seat) => void} onPress */
export function felt(onPress) {
  const [far, near] = [h("div", { class: "live-seats" }), h("div", { class: "live-seats near" })];
  const middle = h("div", { class: "live-middle" });
  const element = h(
    "div",
    { class: "live-felt", role: "group", "aria-label": "The table" },
    far,
    middle,
    near,
  );

  /** @param {Hand} hand @param {number} at */
  function place(hand, at) {
    const seat = hand.seats[at];
    const deed = hand.needs === "seat" ? "Sit in" : seat.skip ? "Go on to" : seat.can_show && "Cards of";
    const kinds = ["live-seat", seat.folded && "folded", at === hand.hero && "own"];
    const attributes = { class: kinds.filter(Boolean).join(" "), "aria-current": at === hand.to_act };
    const [stack, bet, won] = [seat.stack, seat.bet, seat.won].map(Number);
    const behind = seat.folded ? "folded" : stack > 0 ? number(stack) : "all-in";
    const chips = won > 0 ? `+${number(won)}` : bet > 0 && !seat.folded && !seat.won && number(bet);
    const parts = [
      h("b", {}, seat.name),
      " ",
      at !== hand.hero && seat.cards && hand.hand_size === 2 ? faces(seat.cards) : h("span", {}, behind),
      " ",
      chips && h("span", { class: "live-bet" }, chips),
    ];
    if (!deed) return h("div", attributes, parts);
    const press = { type: "button", on: { click: () => onPress(seat) } };
    return h("button", { ...attributes, ...press }, h("span", { class: "spoken" }, `${deed} `), parts);
  }

  return {
    element,
    /** @param {Hand} hand @param {{own: readonly string[], board: readonly string[]}} cards with any being picked */
    show(hand, { own, board }) {
      const seats = hand.seats.map((_, at) => place(hand, at));
      const half = Math.ceil(seats.length / 2);
      fill(far, seats.slice(0, half));
      fill(near, seats.slice(half));
      /** @param {string} label @param {Node | string} value */
      const part = (label, value) => h("div", {}, h("span", {}, label), value);
      fill(
        middle,
        part(hand.hero === null ? "You" : `You, ${hand.seats[hand.hero].name}`, faces(own, hand.hand_size)),
        part("Board", faces(board, 5)),
        part("Pot", h("b", {}, number(Number(hand.pot)))),
      );
    },
  };
}

/** Cards as they are remembered, where x is a suit that is not known, and the deck from which they are pressed. */

import { splitCards } from "../../api/readings.js";
import { cardFace, DECK, RANKS, spokenCard } from "../../cards/card.js";
import { useArrowKeys } from "../../ui/arrow-keys.js";
import { h } from "../../ui/dom.js";

/** @import { Size } from "../../cards/card.js" */

const CARDS = [...DECK, ...RANKS.map((rank) => `${rank}x`)];

/** @param {string} card @param {Size} [size] */
export function face(card, size = "medium") {
  if (card[1] !== "x") return cardFace(card, size);
  const name = spokenCard(`${card[0]}s`).replace("spades", "no known suit");
  return h(
    "span",
    { class: `card ${size} suit-x`, role: "img", "aria-label": name },
    h("span", { class: "rank" }, card[0]),
    h("span", { class: "pip" }, "?"),
  );
}

/** @param {string | readonly string[]} cards @param {number} [places] to fill with blanks */
export function faces(cards, places = 0) {
  const shown = splitCards(cards).map((card) => face(card, "small"));
  while (shown.length < places) shown.push(h("span", { class: "card small empty" }));
  return h("span", { class: "card-row" }, shown);
}

/** @param {(card: string) => void} onPress */
export function deck(onPress) {
  // A double click would pick a card and put it back, but a pair with no suits is the same card twice.
  const buttons = CARDS.map((card) =>
    h(
      "button",
      { type: "button", class: card[1] === "x" ? null : "once", on: { click: () => onPress(card) } },
      face(card),
    ),
  );
  const note = h("span", { class: "deck-note" }, "Don't know the suit? These make no flush.");
  const grid = h(
    "div",
    { class: "deck", role: "group", "aria-label": "Deck" },
    buttons.slice(0, DECK.length),
    note,
    buttons.slice(DECK.length),
  );
  useArrowKeys(grid, buttons);
  return {
    element: grid,
    /** @param {readonly string[]} taken @param {readonly string[]} picked */
    show(taken, picked) {
      for (const [at, card] of DECK.entries()) {
        buttons[at].disabled = taken.includes(card);
        buttons[at].ariaPressed = String(picked.includes(card));
      }
      const free = buttons.filter((each) => !each.disabled);
      const stop = free.find((each) => each === document.activeElement) ?? free[0];
      for (const each of buttons) each.tabIndex = each === stop ? 0 : -1;
    },
  };
}

/** A player's hand in an answer. */

import { splitCards } from "../../api/readings.js";
import { cardRow, DECK } from "../../cards/card.js";

/**
 * The two cards, or null for a range.
 * @param {string} hand as the server wrote it
 */
export function handCards(hand) {
  return hand.length === 4 && splitCards(hand).every((card) => DECK.includes(card)) ? cardRow(hand) : null;
}

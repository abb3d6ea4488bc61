/** The deck, and how a card looks and sounds. A card is its name, such as "As". */

import { splitCards } from "../api/readings.js";
import { h } from "../ui/dom.js";

/** @typedef {"small" | "medium"} Size */

export const RANKS = [..."AKQJT98765432"];
export const SUITS = [..."shdc"];
/** Suit by suit, aces first: the order in which decks are laid out. */
export const DECK = SUITS.flatMap((suit) => RANKS.map((rank) => rank + suit));

const RANK_WORDS = "ace king queen jack ten nine eight seven six five four three two".split(" ");
const SUIT_WORDS = ["spades", "hearts", "diamonds", "clubs"];
const SUIT_SYMBOLS = [..."♠♥♦♣"];
// Without this selector, phones draw the suits as emoji, in their own colours.
const AS_TEXT = "\ufe0e";

/** @param {string} card */
export function spokenCard([rank, suit]) {
  return `${RANK_WORDS[RANKS.indexOf(rank)]} of ${SUIT_WORDS[SUITS.indexOf(suit)]}`;
}

/** @param {string} card */
export function cardFace(card, /** @type {Size} */ size = "medium") {
  return h(
    "span",
    { class: `card ${size} suit-${card[1]}`, role: "img", "aria-label": spokenCard(card) },
    h("span", { class: "rank" }, card[0]),
    h("span", { class: "pip" }, SUIT_SYMBOLS[SUITS.indexOf(card[1])] + AS_TEXT),
  );
}

/**
 * Cards from one of the server's answers, side by side.
 * @param {string | readonly string[]} cards
 */
export function cardRow(cards, /** @type {Size} */ size = "small") {
  const faces = splitCards(cards).map((card) => cardFace(card, size));
  return h("span", { class: "card-row" }, faces);
}

/**
 * `count` places, with cards in the first ones.
 * @param {readonly string[]} cards
 * @param {number} count
 */
export function cardSlots(cards, count, /** @type {Size} */ size = "medium") {
  return Array.from({ length: count }, (_, at) =>
    cards[at] ? cardFace(cards[at], size) : h("span", { class: `card ${size} empty` }),
  );
}

/**
 * The name of a button that shows cards and opens the picker.
 * @param {string} action
 * @param {readonly string[]} cards
 */
export function pickLabel(action, cards) {
  return cards.length ? `${action}: ${cards.map(spokenCard).join(", ")}` : action;
}

/**
 * @param {number} count
 * @param {readonly string[]} taken
 */
export function randomCards(count, taken) {
  const left = DECK.filter((card) => !taken.includes(card));
  return Array.from({ length: count }).flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
}

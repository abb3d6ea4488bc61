/** What a user's text means. The server is the only parser; its recent readings are remembered. */

import { post } from "./client.js";

/** @import { Answer } from "./client.js" */
/** @typedef {Pick<Extract<Answer<"range">, {weights: unknown}>, "text" | "combos" | "share" | "weights" | "classes" | "notices">} RangeReading */

const REMEMBERED = 100;
// Such text is tried as cards first, as the site can read those before it has downloaded what ranges need.
const PLAIN_CARDS = /^\s*(?:[2-9TJQKA][cdhs]\s*)+$/i;

/** @type {RangeReading} */
const NO_HANDS = { text: "", combos: 0, share: 0, weights: {}, classes: {}, notices: [] };

/** Always the same list, so that a field can tell that it need not redraw. @type {readonly string[]} */
const NO_CARDS = [];

/** @type {Map<string, Promise<RangeReading>>} */
const ranges = new Map();
/** @type {Map<string, Promise<readonly string[]>>} */
const cardLists = new Map();

/** @param {string} text */
export async function readRange(text) {
  return text.trim()
    ? remember(ranges, text, () => /** @type {Promise<RangeReading>} */ (post("range", { text })))
    : NO_HANDS;
}

/**
 * Any number of cards, in the order written.
 * @param {string} text
 */
export async function readCards(text) {
  if (!text.trim()) return NO_CARDS;
  return remember(cardLists, text, async () => (await post("cards", { text })).cards);
}

/** The cards of a text that was picked, or is plainly written. @param {string} text */
function asCards(text) {
  return (PLAIN_CARDS.test(text) ? readCards(text) : cardLists.get(text))?.catch(() => undefined);
}

/**
 * The two cards of a known hand, or else the range that the text stands for.
 * @param {string} text
 * @returns {Promise<{cards: readonly string[], range?: RangeReading}>}
 */
export async function readHand(text) {
  const picked = await asCards(text);
  if (picked?.length === 2) return { cards: picked };
  const range = await readRange(text);
  const combos = Object.keys(range.weights);
  return combos.length > 1 ? { cards: [], range } : { cards: splitCards(combos[0] ?? "") };
}

/**
 * The same in another game. An Omaha range is too large to list, and comes as its count and a few hands.
 * @param {string} text
 * @param {{game?: string, cards?: number}} rules
 * @returns {Promise<{cards: readonly string[], range?: RangeReading, omaha?: {combos: number, examples: string[]}}>}
 */
export async function readGameHand(text, rules) {
  if (!rules.game || !text.trim()) return readHand(text);
  const picked = await asCards(text);
  if (picked && picked.length === (rules.cards ?? 2)) return { cards: picked };
  const range = await post("range", { text, ...rules });
  const hands = "examples" in range ? range.examples : Object.keys(range.weights);
  if (hands.length < 2) return { cards: splitCards(hands[0] ?? "") };
  return "examples" in range ? { cards: [], omaha: range } : { cards: [], range };
}

/**
 * Whether Spot takes this as the player's own hand: two cards or, before the flop, one class such as K9s.
 * @param {string} text
 * @param {string} board
 */
export async function isOneHand(text, board) {
  const { cards, range } = await readHand(text);
  return range ? !board.trim() && Object.keys(range.classes).length === 1 : cards.length > 0;
}

/**
 * Write cards as text. Reading that text back then needs no request.
 * @param {readonly string[]} cards
 */
export function writeCards(cards) {
  const text = cards.join("");
  remember(cardLists, text, async () => [...cards]);
  return text;
}

/**
 * The cards in one of the server's answers, such as "AsKs".
 * @param {string | readonly string[]} cards
 * @returns {readonly string[]}
 */
export function splitCards(cards) {
  return typeof cards === "string" ? (cards.match(/../g) ?? []) : cards;
}

/**
 * @template T
 * @param {Map<string, Promise<T>>} memory
 * @param {string} text
 * @param {() => Promise<T>} read
 */
function remember(memory, text, read) {
  const known = memory.get(text);
  if (known) return known;
  const reading = read();
  memory.set(text, reading);
  reading.catch(() => memory.delete(text));
  if (memory.size > REMEMBERED) memory.delete([...memory.keys()][0]);
  return reading;
}

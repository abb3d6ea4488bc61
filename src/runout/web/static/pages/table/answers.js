/** The shapes of the server's answers, as far as this page reads them. */

import { splitCards } from "../../api/readings.js";
import { DECK } from "../../cards/card.js";

/**
 * @typedef {object} PlayerEquity
 * @property {string} hand
 * @property {number} win
 * @property {number} tie
 * @property {number} equity
 * @property {number} std_error
 * @property {boolean} leader
 * @property {boolean} drawing_dead
 * @property {boolean} can_only_split
 * @property {string | null} made_hand
 * @property {number | null} outs
 * @property {number | null} best_hand_outs of a leader who is behind on the board
 */

/** @typedef {{exact: boolean, outcomes: number, board: string, players: PlayerEquity[], notices: string[]}} Equity */
/** @typedef {{card: string, equity: number, clean: boolean}} Out */
/** @typedef {{exact: boolean, unseen: number, clean_at: number, players: {leader: boolean, outs: Out[], split_outs: Out[]}[]}} Outs */
/** @typedef {{exact: boolean, players: {equity: number}[], cards: {card: string, equity: number[]}[]}} NextCard */

/**
 * @typedef {object} AllIn
 * @property {boolean} exact
 * @property {{name: string, amount: number, players: number[], equities: number[]}[]} pots
 * @property {{stack: number, returned: number, expected: number, ev: number}[]} players
 */

/** The server writes a known hand as its two cards. @param {PlayerEquity} player */
export function isKnownHand({ hand }) {
  return hand.length === 4 && splitCards(hand).every((card) => DECK.includes(card));
}

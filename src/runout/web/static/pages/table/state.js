/** The table's state, and the changes that its buttons make. */

import { readCards, readHand } from "../../api/readings.js";
import { orRandom } from "../../cards/hand-field.js";
import { filledIn } from "../../forms/live-answer.js";

export const FEWEST_SEATS = 2;
export const MOST_SEATS = 10;

export const example = {
  players: ["AsKd", "9h8h", "QdQc"],
  board: "Kh7h2c",
  dead: "",
  by: "equity",
  /** The seat, from 1, whose equity the next-card table shows. */
  seat: "1",
  side_pots: "",
  stacks: ["", "", ""],
  pot: "",
};

export const blank = { players: ["", ""], board: "" };

/** @typedef {Readonly<typeof example>} TableState */
/** @typedef {import("../../shell/pages.js").Page<typeof example>} TablePage */

/** @param {number} seat from 0 */
export function seatName(seat) {
  return `Player ${seat + 1}`;
}

/** The cards in play, as the API takes them. @param {TableState} state */
export function spotOf({ players, board, dead }) {
  return { players: players.map(orRandom), board, dead };
}

/** What makes the leader. Before the flop nobody has a hand, so equity stands in. @param {TableState} state */
export function leadOf({ by, board }) {
  return by === "best-hand" && !board.trim() ? "equity" : by;
}

/** The question behind the next-card table and the outs. @param {TableState} state */
export function byCardOf(state) {
  // Where each card has to be sampled, this is enough for figures shown in whole points.
  return { ...spotOf(state), precision: 0.002 };
}

/** One stack for each seat, even where a link gave fewer. @param {TableState} state */
export function stacksOf({ players, stacks }) {
  return players.map((_, seat) => stacks[seat] ?? "");
}

/** The all-in, once its fold-out is open and every seat has a stack. @param {TableState} state */
export function allInOf(state) {
  const stacks = stacksOf(state);
  const complete = state.side_pots && stacks.every((stack) => stack.trim());
  return complete ? { ...spotOf(state), stacks, ...filledIn({ pot: state.pot }) } : null;
}

/** @param {TableState} state */
export function withSeatAdded(state) {
  return { players: [...state.players, ""], stacks: [...stacksOf(state), ""] };
}

/** @param {TableState} state @param {number} seat */
export function withSeatRemoved(state, seat) {
  return { players: state.players.toSpliced(seat, 1), stacks: stacksOf(state).toSpliced(seat, 1), seat: "1" };
}

/** @param {TableState} state */
export function cleared({ players }) {
  return { players: players.map(() => ""), board: "", dead: "", stacks: players.map(() => ""), pot: "" };
}

/**
 * New cards for each seat that holds no range, and a new board on the same street.
 * @param {TableState} state
 * @param {import("../../forms/question.js").Asking} asking
 * @returns {Promise<{players: string[], board: string}>}
 */
export async function dealtAtRandom({ players, board, dead }, { post }) {
  // Text that cannot be read goes to the engine, which says what is wrong with it.
  /** @param {string} text */
  const rangeOf = (text) =>
    readHand(text).then(
      ({ range }) => (range ? text : ""),
      () => text,
    );
  const ranges = await Promise.all(players.map(rangeOf));
  const { length } = await readCards(board).catch(() => []);
  const size = length && Math.min(Math.max(length, 3), 5);
  return post("deal", { players: ranges, dead, board_size: size });
}

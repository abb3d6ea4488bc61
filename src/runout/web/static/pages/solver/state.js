/** What the Solver page holds, and the spot that it asks about. */

import { filledIn } from "../../forms/live-answer.js";
import { NO_RAKE } from "../shared/extras.js";

/** @typedef {{line: string, rule: string, action: string, hands: string}} Lock */

/** Each has the player out of position first, with the pot and stack in big blinds. */
export const MATCHUPS = {
  "BB calls BTN": { oop: "bb-call-btn", ip: "btn-open", pot: "5.5", stack: "97.5" },
  "BB calls UTG": { oop: "bb-call-utg", ip: "utg-open", pot: "5.5", stack: "97.5" },
  "BB calls SB": { oop: "sb-open", ip: "bb-call-sb", pot: "6", stack: "97" },
  "BTN calls CO": { oop: "co-open", ip: "btn-call-co", pot: "6.5", stack: "97.5" },
  "BB 3-bets BTN": {
    oop: "bb-3bet-btn",
    ip: "JJ-44,AQs-A7s,A5s,K9s+,Q9s+,J9s+,T8s+,98s-65s,AQo,AJo,KQo",
    pot: "22.5",
    stack: "89",
  },
};

const NO_LOCKS = { lock_lines: [""], lock_rules: [""], lock_actions: [""], lock_hands: [""] };

export const blank = {
  bets: "",
  raises: "",
  most_raises: "",
  all_in: "no",
  played: "",
  accuracy: "",
  ...NO_RAKE,
  ...NO_LOCKS,
  /** The node on show, and the class or combo that is open. */
  line: "",
  hand: "",
};

export const example = { ...MATCHUPS["BB calls BTN"], board: "Qs8h4hKd2c", ...blank };

/** @typedef {typeof example} SolverState */
/** @typedef {import("../../shell/pages.js").Page<SolverState>} SolverPage */

const SHAPE_THE_TREE = ["board", "pot", "stack", "bets", "raises", "most_raises", "all_in", "played"];

/**
 * A line names sizes and cards, so it cannot outlive its tree.
 * @param {Partial<SolverState>} change
 * @param {SolverState} before
 */
export function backToTheStart(change, before) {
  if (!SHAPE_THE_TREE.some((key) => key in change)) return undefined;
  return { line: change.played ?? before.played };
}

/**
 * A matchup brings its own pot and stack, unless they were typed or came with a hand.
 * @param {SolverState} state
 * @param {(typeof MATCHUPS)[keyof typeof MATCHUPS]} matchup
 */
export function withMatchup({ pot, stack }, { oop, ip, ...chips }) {
  const usual = Object.values(MATCHUPS).some((each) => each.pot === pot && each.stack === stack);
  return { oop, ip, ...NO_LOCKS, ...(usual && { ...chips, played: "" }) };
}

/** @param {SolverState} state @returns {Lock[]} */
export function locksOf({ lock_lines, lock_rules, lock_actions, lock_hands }) {
  return lock_rules.flatMap((rule, at) =>
    rule
      ? [{ line: lock_lines[at] ?? "", rule, action: lock_actions[at] ?? "", hands: lock_hands[at] ?? "" }]
      : [],
  );
}

/** @param {readonly Lock[]} locks */
export function withLocks(locks) {
  if (locks.length === 0) return NO_LOCKS;
  return {
    lock_lines: locks.map(({ line }) => line),
    lock_rules: locks.map(({ rule }) => rule),
    lock_actions: locks.map(({ action }) => action),
    lock_hands: locks.map(({ hands }) => hands),
  };
}

/** @param {SolverState} state */
export function spotOf(state) {
  const { oop, ip, board, pot, stack, bets, raises, most_raises, played, accuracy, rake, rake_cap } = state;
  return {
    ...filledIn({ oop, ip, board, pot, stack, bets, raises, most_raises, played, accuracy, rake, rake_cap }),
    all_in: state.all_in === "yes",
    locks: locksOf(state),
  };
}

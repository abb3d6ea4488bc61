/** What the Solver page holds, and the spot that it asks about. */

import { filledIn } from "../../forms/live-answer.js";
import { pick, seatOf } from "../../shell/situation.js";
import { typed } from "../shared/amounts.js";
import { NO_RAKE } from "../shared/extras.js";
import { decisionToCarry } from "../shared/own-decision.js";
import { RAKE, streetSoFar } from "../shared/situations.js";

/** @import { Gaps } from "../../shell/gaps.js" */
/** @import { Situation } from "../../shell/situation.js" */

/** @typedef {import("../../api/client.js").Arguments<"solve-step">["spot"]} Spot */
/** @typedef {{line: string, rule: string, action: string, hands: string, pot: string}} Lock `pot` is the one that it was made at */

/** Each has the player out of position first, with the pot and stack in big blinds. */
export const MATCHUPS = {
  "BB calls BTN": { oop: "bb-call-btn", ip: "btn-open", pot: "5.5", stack: "97.5" },
  "BB calls UTG": { oop: "bb-call-utg", ip: "utg-open", pot: "5.5", stack: "97.5" },
  "BB calls SB": { oop: "sb-open", ip: "bb-call-sb", pot: "6", stack: "97" },
  "BTN calls CO": { oop: "co-open", ip: "btn-call-co", pot: "6.5", stack: "97.5" },
  "BB 3-bets BTN": {
    oop: "bb-3bet-btn",
    ip: "btn-call-3bet-bb",
    pot: "22.5",
    stack: "89",
    names: "BB, BTN",
  },
};

const NO_LOCKS = {
  lock_lines: [""],
  lock_rules: [""],
  lock_actions: [""],
  lock_hands: [""],
  lock_pots: [""],
};

/** The usual tree. Each key is an argument of `solve`. */
export const USUAL_SIZES = {
  bets: "",
  raises: "",
  reraises: "",
  leads: "",
  aggressor: "",
  change_bets: "",
  most_raises: "",
  all_in: "no",
  all_in_threshold: "",
};
export const SIZE_KEYS = /** @type {(keyof typeof USUAL_SIZES)[]} */ (Object.keys(USUAL_SIZES));

/** The keys that go to `solve` as they are. */
const SPOT_KEYS = /** @type {const} */ ([
  "oop",
  "ip",
  "board",
  "pot",
  "stack",
  "names",
  ...SIZE_KEYS,
  "played",
  "method",
  "accuracy",
  "rake",
  "rake_cap",
]);

export const defaults = {
  oop: "",
  ip: "",
  board: "",
  pot: "",
  stack: "",
  /** "matchup" until the player gives the chips, or a hand brings them. */
  chips_from: "",
  names: "",
  ...USUAL_SIZES,
  played: "",
  method: "",
  accuracy: "",
  ...NO_RAKE,
  ...NO_LOCKS,
  /** Locks that came with a file or a mark, each as a sentence. */
  written_locks: [""],
  /** The node on show, and the class or combo that is open. */
  line: "",
  hand: "",
  /** The view on show, and the figure in its grids. Each is the first where it is blank. */
  view: "",
  figure: "",
  /** The bets that differ in the tree to compare with. */
  other_bets: "",
  flops: "25",
  flops_line: "",
  /** The hand being played. */
  seat: "",
  seed: "",
  answers: "",
  /** The real decision that is marked here, and the way back to its hand. */
  carried: "",
};

const STARTER_FLOP = "Qs8h4h";
const STARTER = { ...MATCHUPS["BB calls BTN"], board: `${STARTER_FLOP}Kd2c` };

/** @type {Situation} */
export const example = {
  seats: [{ range: STARTER.oop }, { range: STARTER.ip }],
  ...pick(STARTER, ["board", "pot", "stack"]),
  notes: { solver: { chips_from: "matchup" } },
};

/** @typedef {typeof defaults} SolverState */
/** @typedef {import("../../shell/pages.js").Page<SolverState>} SolverPage */

/** @param {Situation} given @param {Gaps<SolverState>} gaps */
export async function take(given, gaps) {
  const situation = given.pot === undefined ? await fromTheStart(given, gaps) : given;
  const { seats = [], board, pot, stack, line = [], played = "", sizes, notes } = situation;
  const spot = { oop: seats[0]?.range, ip: seats[1]?.range, board, pot, stack };
  const lacking = /** @type {(keyof typeof spot)[]} */ (Object.keys(spot)).filter(
    (key) => !spot[key]?.trim(),
  );
  const standIns = situation.street === "flop" ? { ...STARTER, board: STARTER_FLOP } : STARTER;
  // Only what has a size adds to the tree.
  const sized = /\d/.test(played) ? [...line, played] : line;
  return {
    ...spot,
    ...gaps.example(pick(standIns, lacking)),
    chips_from: pot || stack ? "" : "matchup",
    names: seats[0]?.position && seats[1]?.position && `${seats[0].position}, ${seats[1].position}`,
    aggressor: situation.aggressor === undefined ? "" : ["oop", "ip"][situation.aggressor],
    ...(sizes ?? { played: sized.join(", ") }),
    line: line.join(", "),
    hand: seatOf(situation, "hero").cards,
    ...pick(situation, RAKE),
    written_locks: situation.locks,
    carried: decisionToCarry(situation),
    ...notes?.solver,
  };
}

/** A price, as the street that led to it. @param {Situation} situation @param {Gaps<SolverState>} gaps @returns {Promise<Situation>} */
async function fromTheStart(situation, gaps) {
  const street = situation.price && (await streetSoFar(situation.price, gaps));
  if (!street) return situation;
  const seats = [seatOf(situation, "hero"), seatOf(situation, "villain")];
  return {
    ...situation,
    ...(street.hero_first ? { seats, hero: 0 } : { seats: seats.toReversed(), hero: 1 }),
    pot: typed(street.pot),
    stack: street.stack === null ? undefined : typed(street.stack),
    line: street.line,
  };
}

/** @param {SolverState} state @returns {Situation} */
export function give({ oop, ip, board, pot, stack, rake, rake_cap, ...rest }) {
  // What counts from this tree's start may not fit the spot that comes back.
  const { line: _line, flops_line: _flopsLine, answers: _answers, ...settings } = rest;
  return {
    seats: [{ range: oop }, { range: ip }],
    board,
    pot,
    stack,
    rake,
    rake_cap,
    notes: { solver: settings },
  };
}

/** @param {Partial<SolverState>} change */
export function ownChips(change) {
  const entered = ["pot", "stack", "played"].some((key) => key in change);
  return entered && !("chips_from" in change) ? { chips_from: "" } : undefined;
}

const SHAPE_THE_TREE = ["board", "pot", "stack", "played", ...SIZE_KEYS];

/**
 * A line names sizes and cards, so it cannot outlive its tree.
 * @param {Partial<SolverState>} change
 * @param {SolverState} before
 */
export function backToTheStart(change, before) {
  if (!SHAPE_THE_TREE.some((key) => key in change)) return undefined;
  return { line: change.line ?? change.played ?? before.played, flops_line: change.flops_line ?? "" };
}

/** In another solve, the opponent would not have played the same. @param {Partial<SolverState>} change */
export function dealAgain(change) {
  const keys = [...SPOT_KEYS, ...Object.keys(NO_LOCKS), "written_locks", "seat"];
  return keys.some((key) => key in change) ? { answers: "" } : undefined;
}

/**
 * A matchup brings its own pot, stack and names, unless they were typed or came with a hand.
 * @param {SolverState} state
 * @param {{oop: string, ip: string, pot: string, stack: string, names?: string}} matchup
 */
export function withMatchup(state, { oop, ip, names = "", ...chips }) {
  const { chips_from } = state;
  const fromMatchup = Object.values(MATCHUPS).some(
    (each) => "names" in each && each.ip === state.ip && each.names === state.names,
  );
  return {
    oop,
    ip,
    names: (!fromMatchup && state.names) || names,
    ...(chips_from && { ...chips, chips_from }),
  };
}

/** @param {SolverState} state @returns {Lock[]} */
export function locksOf({ lock_lines, lock_rules, lock_actions, lock_hands, lock_pots }) {
  return lock_rules.flatMap((rule, at) =>
    rule
      ? [
          {
            line: lock_lines[at] ?? "",
            rule,
            action: lock_actions[at] ?? "",
            hands: lock_hands[at] ?? "",
            pot: lock_pots[at] ?? "",
          },
        ]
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
    lock_pots: locks.map(({ pot }) => pot),
  };
}

/** The spot without its locks, which have to be fitted to it. @param {SolverState} state @returns {Spot} */
export function spotOf(state) {
  return { ...filledIn(pick(state, SPOT_KEYS)), all_in: state.all_in === "yes" };
}

/** All that a solution depends on. @param {SolverState} state */
export function nameOf(state) {
  return JSON.stringify([spotOf(state), locksOf(state), state.written_locks]);
}

/** The state for a spot that was kept or saved, at its start. @param {Spot} spot @returns {SolverState} */
export function stateOf(spot) {
  const texts = SPOT_KEYS.map((key) => [key, asText(spot[key])]);
  /** @type {unknown[]} */
  const locks = [spot.locks ?? []].flat();
  const written = locks.filter((lock) => typeof lock === "string");
  const made = locks
    .filter((lock) => typeof lock === "object")
    .map((lock) => Object.entries({ line: "", rule: "", action: "", hands: "", pot: spot.pot, ...lock }))
    .map(
      (parts) => /** @type {Lock} */ (Object.fromEntries(parts.map(([key, part]) => [key, asText(part)]))),
    );
  // Left to itself, the library solves given sizes exactly, and this page may not.
  const usualMethod = spot.bets || spot.raises ? "exact" : "";
  return {
    ...defaults,
    ...Object.fromEntries(texts),
    all_in: spot.all_in ? "yes" : "no",
    method: spot.method && spot.method !== "auto" ? spot.method : usualMethod,
    ...withLocks(made),
    written_locks: written.length > 0 ? written : [""],
  };
}

/** An argument that a program gave as a list or by street, as a player would type it. @param {unknown} value @returns {string} */
function asText(value, place = "") {
  if (value === null || value === undefined) return "";
  if (typeof value === "object" && !Array.isArray(value)) {
    const parts = Object.entries(value).map(([name, part]) => asText(part, `${place} ${name}`.trim()));
    return parts.join("; ");
  }
  const text = Array.isArray(value) ? value.join(", ") || "none" : String(value);
  return place ? `${place}: ${text}` : text;
}

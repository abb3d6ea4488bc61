/** What the Preflop page holds, and the question that it asks. */

import { filledIn } from "../../forms/live-answer.js";
import { pick } from "../../shell/situation.js";
import { typed } from "../shared/amounts.js";
import { NO_RAKE } from "../shared/extras.js";
import { decisionToCarry } from "../shared/own-decision.js";
import { NO_ANTES, NO_FIELD } from "../shared/prize-fields.js";
import { BLINDS, givePrizes, RAKE, takePrizes } from "../shared/situations.js";
import { bountiesOf, locksOf, requestOf, seated } from "../shared/whole-table.js";

/** @import { Answer } from "../../api/client.js" */
/** @import { Gaps } from "../../shell/gaps.js" */
/** @import { Situation } from "../../shell/situation.js" */

/** @typedef {typeof defaults} PreflopState */
/** @typedef {import("../../shell/pages.js").Page<PreflopState>} PreflopPage */
/** @typedef {Answer<"preflop">} Solution */
/** @typedef {Solution["node"]} PreflopNode */
/** @typedef {Answer<"preflop-tables">["tables"][number]} ShippedTable */

export const SIZES = /** @type {const} */ (["opens", "three_bets", "four_bets", "limpers"]);
const TABLE = /** @type {const} */ (["stacks", ...BLINDS, ...RAKE]);

const NO_TABLE = {
  stacks: ["", ""],
  blinds: "",
  ...NO_ANTES,
  straddle: "",
  ...NO_RAKE,
  payouts: "",
  ...NO_FIELD,
  bounties: [""],
  progressive: "",
  opens: "",
  three_bets: "",
  four_bets: "",
  limpers: "",
  /** The plays that are locked, as the library names them, and the range of each. */
  locked: [""],
  locked_to: [""],
};

export const defaults = {
  ...NO_TABLE,
  /** The actions so far, and the class or two cards to point out. */
  line: "",
  hand: "",
  /** The action whose EV shades the grid. Blank shows the strategy. */
  figure: "",
  /** The real decision that is marked here, and the way back to its hand. */
  carried: "",
};

const USUAL = { stacks: Array(6).fill("100"), blinds: "0.5/1", rake: "5%", rake_cap: "1" };

/** @type {Situation} */
export const example = {
  seats: USUAL.stacks.map((stack) => ({ stack })),
  ...pick(USUAL, ["blinds", ...RAKE]),
  prizes: {},
};

/** @param {Situation} given @param {Gaps<PreflopState>} gaps */
export async function take(given, gaps) {
  const situation = await seated(given, gaps);
  const { seats = [], hero = 0, line = [], board, notes } = situation;
  const hand = situation.decision?.cards ?? seats[hero]?.cards;
  if (seats.length < 2 || !seats.every(({ stack }) => stack)) {
    const keys = /** @type {(keyof typeof NO_TABLE)[]} */ (Object.keys(NO_TABLE));
    return { ...(gaps.kept(keys) ?? gaps.example(USUAL)), hand };
  }
  return {
    stacks: seats.map(({ stack = "" }) => stack),
    bounties: seats.map(({ bounty = "" }) => bounty),
    ...pick(situation, [...BLINDS, ...RAKE]),
    ...(!given.blinds && gaps.example({ blinds: situation.blinds ?? USUAL.blinds })),
    ...takePrizes(situation, gaps),
    line: board ? "" : line.join(", "),
    hand,
    opens: situation.opens,
    carried: decisionToCarry(situation),
    ...notes?.preflop,
  };
}

/** @param {PreflopState} state @returns {Situation} */
export function give(state) {
  const bounties = bountiesOf(state);
  return {
    seats: state.stacks.map((stack, seat) => ({ stack, bounty: bounties[seat].trim() || undefined })),
    ...pick(state, [...BLINDS, ...RAKE]),
    line: stepsOf(state.line),
    prizes: givePrizes(state),
    notes: { preflop: pick(state, ["straddle", ...SIZES, "locked", "locked_to", "hand"]) },
  };
}

/** @param {string} line */
export const stepsOf = (line) => line.split(", ").filter(Boolean);

/** The arguments of `solve_preflop`, but for the line. @param {PreflopState} state */
export function tableOf(state) {
  return { ...requestOf(state, locksOf(state)), ...filledIn(pick(state, ["straddle", ...RAKE, ...SIZES])) };
}

/** Whether the table is no more than its stacks, blinds, antes and rake. @param {PreflopState} state */
export function isPlain(state) {
  const extras = [state.straddle, state.payouts, ...SIZES.map((key) => state[key]), ...state.locked];
  return ![...extras, ...bountiesOf(state)].some((text) => text.trim());
}

/** The figures of a shipped table, with everything else cleared, so that it answers at once. @param {ShippedTable} table */
export function withShipped({ stacks, blinds, ante, big_blind_ante, rake, rake_cap }) {
  const amount = (/** @type {number | null} */ value) => (value ? typed(value) : "");
  return {
    ...NO_TABLE,
    stacks: stacks.map(typed),
    blinds: blinds.map(typed).join("/"),
    ante: amount(ante),
    big_blind_ante: amount(big_blind_ante),
    rake: rake ? `${typed(100 * rake)}%` : "",
    rake_cap: amount(rake_cap),
  };
}

/**
 * With other seats, a line starts again. With other chips, it is the same spot at the new table's sizes.
 * @param {Partial<PreflopState>} change
 * @param {PreflopState} before
 */
export function fitLine(change, before) {
  if ("line" in change) return undefined;
  const after = { ...before, ...change };
  if (after.stacks.length !== before.stacks.length || !after.straddle !== !before.straddle)
    return { line: "" };
  const resized = [...TABLE, ...SIZES, /** @type {const} */ ("straddle")].some(
    (key) => `${after[key]}` !== `${before[key]}`,
  );
  return resized ? { line: before.line.replace(/raise [^,]+/g, "raise") } : undefined;
}

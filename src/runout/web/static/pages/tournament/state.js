/** What the Tournament page holds, for its two questions. */

import { carriedBy, holding, pick, seatOf, toCarry } from "../../shell/situation.js";
import { NO_ANTES, NO_FIELD } from "../shared/prize-fields.js";
import { BLINDS, givePrizes, takePrizes } from "../shared/situations.js";

/** @import { Gaps } from "../../shell/gaps.js" */
/** @import { Situation } from "../../shell/situation.js" */

export const defaults = {
  /** "prizes" or "call". */
  view: "prizes",
  stacks: "",
  payouts: "",
  ...NO_FIELD,
  bounties: "",
  progressive: "",
  /** What a deal leaves for the winner. */
  play_for: "",
  hand: "",
  villain: "",
  board: "",
  dead: "",
  hero_seat: "",
  villain_seat: "",
  blinds: "",
  /** "yes" until the player gives blinds. Prize equity does not show them, so they may not suit its stacks. */
  example_blinds: "",
  ...NO_ANTES,
  small_blind_seat: "",
  big_blind_seat: "",
  posted: "",
  /** "yes" if the blinds were typed after `posted`, and so count in its place. */
  blinds_last: "",
  /** Dead money. */
  pot: "",
  carried: "",
  detail: "",
};

/** @typedef {typeof defaults} TournamentState */
/** @typedef {import("../../shell/pages.js").Page<TournamentState>} TournamentPage */

const TABLE = { stacks: "5000, 3000, 1500, 500", hero_seat: "2", villain_seat: "1" };
const BLIND_LEVEL = { blinds: "100/200", example_blinds: "yes" };
const PRIZES = { payouts: "50, 30, 20" };
const TABLE_KEYS = /** @type {const} */ ([
  ...["stacks", "hero_seat", "villain_seat", "bounties", "example_blinds"],
  ...["small_blind_seat", "big_blind_seat", "posted", "blinds_last", ...BLINDS],
]);
/** What Push or fold has no place for. */
const CALL_KEYS = /** @type {const} */ ([
  ...["hero_seat", "villain_seat", "hand", "villain", "board", "dead", "pot", "play_for"],
  ...["small_blind_seat", "big_blind_seat"],
]);

/** @type {Situation} */
export const example = {
  lists: { stacks: TABLE.stacks },
  prizes: PRIZES,
  notes: { tournament: { ...TABLE, hand: "AhQd", villain: "22+,A2+,K7s+,KTo+,Q9s+,QJo,J9s+,T9s" } },
};

/** With a villain, the question is the call. @param {Situation} situation @param {Gaps<TournamentState>} gaps */
export function take(situation, gaps) {
  const { villain, board, dead, notes: { tournament: own, ...notes } = {} } = situation;
  const call = villain !== undefined && {
    view: "call",
    hand: holding(seatOf(situation, "hero")) ?? "random",
    villain: holding(seatOf(situation, "villain")) ?? "random",
    board,
    dead,
  };
  const table = tableOf(situation, gaps);
  return {
    ...(takePrizes(situation, gaps) ?? gaps.example(PRIZES)),
    hand: "random",
    villain: "random",
    ...table,
    ...(call || { ...own, ...pick(table, ["stacks"]) }),
    carried: toCarry(Object.keys(notes).length > 0 ? { notes } : {}),
  };
}

/** @param {Situation} situation @param {Gaps<TournamentState>} gaps @returns {Partial<TournamentState>} */
function tableOf(situation, gaps) {
  const { seats = [], lists, hero = 0, villain } = situation;
  const blinds = { ...pick(situation, BLINDS), ...(!situation.blinds && BLIND_LEVEL) };
  if (lists) return { ...lists, ...blinds };
  if (!seats[0]?.stack) return gaps.kept(TABLE_KEYS) ?? gaps.example({ ...TABLE, ...BLIND_LEVEL });
  const anyBounty = seats.some(({ bounty }) => bounty);
  return {
    stacks: seats.map(({ stack }) => stack).join(", "),
    bounties: anyBounty ? seats.map(({ bounty }) => bounty || "0").join("; ") : "",
    hero_seat: String(villain === undefined ? seats.length : hero + 1),
    villain_seat: String(villain === undefined ? seats.length - 1 : villain + 1),
    ...blinds,
  };
}

/** @param {TournamentState} state @returns {Situation} */
export function give(state) {
  return {
    lists: pick(state, ["stacks", "bounties"]),
    ...pick(state, BLINDS),
    blinds: state.example_blinds ? undefined : state.blinds || undefined,
    prizes: givePrizes(state),
    notes: { ...carriedBy(state).notes, tournament: pick(state, CALL_KEYS) },
  };
}

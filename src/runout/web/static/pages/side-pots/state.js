/** What the Side pots page holds. */

import { holding, pick } from "../../shell/situation.js";
import { NO_RAKE } from "../shared/extras.js";
import { RAKE } from "../shared/situations.js";

/** @import { Gaps } from "../../shell/gaps.js" */
/** @import { Situation } from "../../shell/situation.js" */

export const defaults = {
  players: ["", ""],
  stacks: "",
  /** The dead money. */
  pot: "",
  board: "",
  dead: "",
  game: "holdem",
  boards: "1",
  second_board: "",
  ...NO_RAKE,
  detail: "",
};

/** @typedef {typeof defaults} SidePotsState */
/** @typedef {import("../../shell/pages.js").Page<SidePotsState>} SidePotsPage */

/** @type {Situation} */
export const example = {
  seats: [
    { cards: "AsKs", stack: "300" },
    { cards: "QdQc", stack: "300" },
    { cards: "JsTs", stack: "80" },
  ],
  board: "9s5s2d",
};

/** @param {Situation} situation @param {Gaps<SidePotsState>} gaps */
export function take(situation, gaps) {
  const { seats = [{}, {}], second_board } = situation;
  const stacks = seats.every(({ stack }) => stack)
    ? { stacks: seats.map(({ stack }) => stack).join(", ") }
    : gaps.example({ stacks: seats.map(() => "100").join(", ") });
  return {
    players: seats.map((seat) => holding(seat) ?? ""),
    ...stacks,
    ...pick(situation, ["pot", "board", "dead", "game", "second_board", ...RAKE]),
    boards: second_board === undefined ? "1" : "2",
  };
}

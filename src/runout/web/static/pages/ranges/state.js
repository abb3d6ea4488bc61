import { orRandom } from "../../cards/hand-field.js";

export const example = {
  range: "22+, A2s+, K9s+, Q9s+, J9s+, T9s-76s, 65s:0.5, ATo+, A9o:0.5, KTo+, QTo+, JTo",
  against: ["TT+,AQs+,AKo,A5s,A4s,KQs"],
  board: "Js8s4c",
  dead: "",
  /** What colours the grid: "equity" or "weights". */
  colour: "equity",
  /** The filter, in the words that the library reads. */
  keep: "",
  /** The rows ticked under "How it hits". They are kept as well as what the filter keeps. */
  ticked: "",
  flop_report: "",
};

export const addedKeys = ["ticked", "flop_report"];

export const blank = { range: "", against: [""], board: "" };

/** @typedef {Readonly<typeof example>} RangesState */
/** @typedef {import("../../shell/pages.js").Page<typeof example>} RangesPage */

/** The range and then its opponents. @param {RangesState} state */
export function playersOf({ range, against }) {
  return [range, ...against.map(orRandom)];
}

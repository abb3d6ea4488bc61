/** The drills, and which question comes next. */

import { lately } from "./record.js";

/** @import { Answered } from "./record.js" */

export const MISTAKES = "mistakes";
/** The page's state when no link has narrowed that drill to one leak, or to some hands. */
export const ALL_MISTAKES = { leak: "", held: "", kept: "", hero: "" };

/**
 * By the library's name. A mix takes the `basic` ones; some others lose EV in a `unit`.
 * @type {Record<string, {title: string, basic?: boolean, unit?: string, omaha?: boolean}>}
 */
export const DRILLS = {
  [MISTAKES]: { title: "My mistakes", unit: "bb" },
  ahead: { title: "Who is ahead?", basic: true },
  outs: { title: "Count the outs", basic: true },
  equity: { title: "Guess the equity", basic: true },
  call: { title: "Call or fold", basic: true },
  bluff: { title: "Price a bluff", basic: true },
  "push-fold": { title: "Push or fold", unit: "bb" },
  preflop: { title: "Before the flop", unit: "bb" },
  solved: { title: "Play a solved spot", unit: "chips" },
  "omaha-ahead": { title: "Omaha: who is ahead?", omaha: true },
  "omaha-outs": { title: "Omaha: count the outs", omaha: true },
  "omaha-equity": { title: "Omaha: guess the equity", omaha: true },
};

/** @param {{kind: string}} question */
export const hasLevels = ({ kind }) => kind !== MISTAKES;

/** @param {number} count */
const below = (count) => Math.floor(Math.random() * count);

export const newSeed = () => String(below(1e9));

/**
 * Pick a drill for the mix. Each miss among a drill's last ten answers puts it in the hat once more.
 * @param {readonly Answered[]} answers
 */
export function nextKind(answers) {
  const hat = Object.keys(DRILLS)
    .filter((kind) => DRILLS[kind].basic)
    .flatMap((kind) => [kind, ...lately(answers, kind).flatMap(({ right }) => (right ? [] : kind))]);
  return hat[below(hat.length)];
}

/**
 * Whether nine of the last ten answers were right, and all at this level.
 * @param {readonly Answered[]} answers
 * @param {number} level
 */
export function readyToMoveUp(answers, level) {
  const last = answers.slice(-10);
  const right = last.filter((answer) => answer.right).length;
  return level < 3 && last.length === 10 && right >= 9 && last.every((answer) => answer.level === level);
}

/** Every answer given. docs/formats.md has the format. */

import { StorageProblem, StoredList } from "../../storage/stored-list.js";

/** @typedef {{kind: string, level: number, seed: number, table?: string, spot?: string, cards?: string}} Dealt */
/** @typedef {Dealt & {answer: string, right: boolean, at: string, ev_lost?: number}} Answered */

/** @type {StoredList<Answered>} */
export const stored = new StoredList({
  name: "practice",
  key: "runout.practice",
  field: "answers",
  isItem: isAnswered,
});

/** Answers that storage would not take. They count until the app is reloaded. @type {Answered[]} */
let unsaved = [];

/**
 * The answers, oldest first.
 * @returns {{answers: Answered[], problem?: string, unreadable?: boolean}}
 */
export function loadRecord() {
  try {
    const answers = merge(stored.load(), unsaved);
    return unsaved.length ? { answers, problem: "this browser's storage is full" } : { answers };
  } catch (error) {
    if (!(error instanceof StorageProblem)) throw error;
    return { answers: unsaved, problem: error.message, unreadable: true };
  }
}

/** Keep an answer, unless its question has one already. @param {Answered} answer */
export function keep(answer) {
  unsaved = merge(unsaved, [answer]);
  try {
    add([]);
  } catch (error) {
    if (!(error instanceof StorageProblem)) throw error;
  }
}

/** Store these answers with the rest, or none of them. Returns how many are new. @param {readonly Answered[]} incoming */
export function add(incoming) {
  const kept = merge(stored.load(), unsaved);
  const all = merge(kept, incoming);
  replace(all);
  return all.length - kept.length;
}

/** @param {readonly Answered[]} answers */
export function replace(answers) {
  stored.store(answers);
  unsaved = [];
}

/** A drill's last ten answers. @param {readonly Answered[]} answers @param {string} kind */
export function lately(answers, kind) {
  return answers.filter((answer) => answer.kind === kind).slice(-10);
}

/** @param {{kind: string, level: number | string, seed: number | string, table?: string}} question */
export const nameOf = ({ kind, level, seed, table = "" }) => `${kind} ${level} ${seed} ${table}`;

/** @param {any} entry */
function isAnswered(entry) {
  const { kind, level, seed, answer, right, at, ev_lost = 0, table = "" } = entry ?? {};
  const own = kind === "mistakes" ? [entry.spot, entry.cards] : [];
  const texts = [kind, answer, at, table, ...own].every((value) => typeof value === "string");
  const numbers = [1, 2, 3].includes(level) && Number.isSafeInteger(seed) && Number.isFinite(ev_lost);
  return texts && numbers && typeof right === "boolean" && !Number.isNaN(Date.parse(at));
}

/** In order of time, with one answer to each question: the one held already. @param {...readonly Answered[]} lists */
function merge(...lists) {
  const first = new Map();
  for (const answer of lists.flat()) if (!first.has(nameOf(answer))) first.set(nameOf(answer), answer);
  /** @type {Answered[]} */
  const answers = [...first.values()];
  return answers.sort((a, b) => Date.parse(a.at) - Date.parse(b.at));
}

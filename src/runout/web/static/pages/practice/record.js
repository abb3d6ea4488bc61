/**
 * Every answer given, in the browser's storage and in exported files. docs/practice.md has the format.
 * Each change is one write of the whole list, so a write that fails leaves the old list as it was.
 */

import { StorageProblem } from "../../range/saved-store.js";

/** @typedef {{kind: string, level: number, seed: number}} Dealt */
/** @typedef {Dealt & {answer: string, right: boolean, at: string, ev_lost?: number}} Answered */

const STORAGE_KEY = "runout.practice";
const FORMAT = "runout-practice";
const VERSION = 1;

/** Answers that storage would not take. They count until the app is reloaded. @type {Answered[]} */
let unsaved = [];

/** What storage holds, readable or not. */
export function storedText() {
  try {
    return localStorage.getItem(STORAGE_KEY) ?? encode([]);
  } catch {
    throw new StorageProblem("this browser's storage is switched off");
  }
}

/**
 * The answers, oldest first. Storage is read afresh, as another tab may have added to it.
 * @returns {{answers: Answered[], problem?: string, unreadable?: boolean}}
 */
export function loadRecord() {
  try {
    const answers = merge(stored(), unsaved);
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
  const kept = merge(stored(), unsaved);
  const all = merge(kept, incoming);
  replace(all);
  return all.length - kept.length;
}

/** @param {readonly Answered[]} answers */
export function replace(answers) {
  try {
    localStorage.setItem(STORAGE_KEY, encode(answers));
  } catch {
    throw new StorageProblem("this browser's storage is full or switched off");
  }
  unsaved = [];
}

/** A drill's last ten answers. @param {readonly Answered[]} answers @param {string} kind */
export function lately(answers, kind) {
  return answers.filter((answer) => answer.kind === kind).slice(-10);
}

/** @param {{kind: string, level: number | string, seed: number | string}} question */
export const nameOf = ({ kind, level, seed }) => `${kind} ${level} ${seed}`;

/** @param {readonly Answered[]} answers */
export function encode(answers) {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, answers })}\n`;
}

/**
 * @param {string} text
 * @param {string} source names the text in a message
 * @returns {Answered[]}
 */
export function decode(text, source) {
  const refused = (/** @type {string} */ why) => new StorageProblem(`${source} ${why}`);
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw refused("is damaged, or is not an export of practice");
  }
  if (data?.format !== FORMAT) throw refused("is not an export of practice");
  if (data.version > VERSION) throw refused("comes from a newer version of runout");
  const whole = data.version === VERSION && Array.isArray(data.answers) && data.answers.every(isAnswered);
  if (!whole) throw refused("is damaged");
  return data.answers;
}

const stored = () => decode(storedText(), "the record in this browser");

/** @param {any} entry */
function isAnswered(entry) {
  const { kind, level, seed, answer, right, at, ev_lost = 0 } = entry ?? {};
  const texts = [kind, answer, at].every((value) => typeof value === "string");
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

/**
 * Named ranges, in the browser's storage and in exported files. Both hold
 * `{"format": "runout-ranges", "version": 1, "ranges": [{"name": "Button open", "text": "22+,A2s+"}]}`.
 * Every change is one write of the whole list, so a write that fails leaves the old list as it was.
 */

/** @typedef {{name: string, text: string}} SavedRange */
/** @typedef {SavedRange & {replaced?: boolean}} RemovedRange deleted, or else saved over */

const STORAGE_KEY = "runout.ranges";
const REMOVED_KEY = "runout.ranges.removed";
const FORMAT = "runout-ranges";
const VERSION = 1;

/** The ranges cannot be read or kept. */
export class StorageProblem extends Error {}

/** What storage holds, readable or not. */
export function storedText() {
  try {
    return localStorage.getItem(STORAGE_KEY) ?? encode([]);
  } catch {
    throw new StorageProblem("this browser's storage is switched off");
  }
}

export function loadRanges() {
  return decode(storedText(), "the list in this browser");
}

/** @param {readonly SavedRange[]} ranges */
export function storeRanges(ranges) {
  try {
    localStorage.setItem(STORAGE_KEY, encode(ranges));
  } catch {
    throw new StorageProblem("this browser's storage is full; the ranges saved before are safe");
  }
}

/** Stands in for storage that was too full to take the list. @type {RemovedRange[] | undefined} */
let unstored;

/** The ranges that can be restored, newest first. @returns {RemovedRange[]} */
export function loadRemoved() {
  try {
    return unstored ?? decode(localStorage.getItem(REMOVED_KEY) ?? encode([]), "");
  } catch {
    return []; // a list that cannot be read must not lock the saved ones
  }
}

/** @param {RemovedRange[]} ranges */
export function storeRemoved(ranges) {
  try {
    localStorage.setItem(REMOVED_KEY, encode(ranges));
    unstored = undefined;
  } catch {
    unstored = ranges;
  }
}

/**
 * @param {string} text
 * @param {string} source names the text in a message
 * @returns {SavedRange[]}
 */
export function decode(text, source) {
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw new StorageProblem(`${source} is damaged, or is not an export of runout ranges`);
  }
  if (data?.format !== FORMAT) throw new StorageProblem(`${source} is not an export of runout ranges`);
  if (data.version > VERSION) throw new StorageProblem(`${source} comes from a newer version of runout`);
  const isRange = (/** @type {any} */ range) =>
    [range?.name, range?.text].every((value) => typeof value === "string" && value.trim());
  if (data.version !== VERSION || !Array.isArray(data.ranges) || !data.ranges.every(isRange)) {
    throw new StorageProblem(`${source} is damaged`);
  }
  return data.ranges;
}

/**
 * Add ranges without replacing any: a different range of the same name comes in as "name (2)".
 * @param {readonly SavedRange[]} kept
 * @param {readonly SavedRange[]} incoming
 */
export function merge(kept, incoming) {
  const texts = new Map(kept.map(({ name, text }) => [name, text]));
  const added = [];
  for (const { name: wanted, text } of incoming) {
    let name = wanted;
    for (let copy = 2; texts.has(name) && texts.get(name) !== text; copy++) name = `${wanted} (${copy})`;
    if (!texts.has(name)) added.push({ name, text });
    texts.set(name, text);
  }
  return [...kept, ...added];
}

/** @param {readonly SavedRange[]} ranges */
function encode(ranges) {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ranges }, null, 2)}\n`;
}

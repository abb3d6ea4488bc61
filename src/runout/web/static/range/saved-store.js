/** Named ranges, and those that can be restored. docs/web.md has the format. */

import { StoredList } from "../storage/stored-list.js";

/** @typedef {{name: string, text: string}} SavedRange */
/** @typedef {SavedRange & {replaced?: boolean}} RemovedRange deleted, or else saved over */

const RANGES = {
  name: "ranges",
  field: "ranges",
  indent: 2,
  isItem: (/** @type {any} */ range) =>
    [range?.name, range?.text].every((value) => typeof value === "string" && value.trim()),
};

/** @type {StoredList<SavedRange>} */
export const saved = new StoredList({ ...RANGES, key: "runout.ranges" });
/** @type {StoredList<RemovedRange>} */
const removed = new StoredList({ ...RANGES, key: "runout.ranges.removed" });

/** Stands in for storage that was too full to take the list. @type {RemovedRange[] | undefined} */
let unstored;

/** The ranges that can be restored, newest first. @returns {RemovedRange[]} */
export function loadRemoved() {
  try {
    return unstored ?? removed.load();
  } catch {
    return []; // a list that cannot be read must not lock the saved ones
  }
}

/** @param {RemovedRange[]} ranges */
export function storeRemoved(ranges) {
  try {
    removed.store(ranges);
    unstored = undefined;
  } catch {
    unstored = ranges;
  }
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

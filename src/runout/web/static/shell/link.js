/**
 * An address is a page's whole state: `#/table?players=AsKs&players=QhQd&board=2s7sJd&v=2`.
 * A link from another page has a situation in place of the keys: `#/spot?situation={…}&v=2`.
 * The version comes last, so that a link cut short is known to be damaged.
 */

import { PAGES } from "./pages.js";
import { readSituation, writeSituation } from "./situation.js";

/** @import { State } from "./pages.js" */
/** @import { Situation } from "./situation.js" */

/**
 * @typedef {object} Link
 * @property {string} id the page
 * @property {Map<string, string[]>} values
 * @property {number} [version] a link with none only names the page
 * @property {Situation} [situation]
 * @property {string} [problem] why it was not read
 */

const VERSION = 2;
export const DAMAGED = "This link is damaged or cut short, so its spot was not loaded.";
const NEWER =
  "This link comes from a newer version of runout, so its spot was not loaded. Upgrade to open it.";

/**
 * A link that hands a situation to a page.
 * @param {string} id
 * @param {Situation} situation
 */
export function linkTo(id, situation) {
  return writeAddress(id, { situation: writeSituation(situation) });
}

/** A link that opens a page as it was left. @param {string} id */
export function linkToPage(id) {
  return `#/${id}`;
}

/**
 * The address of a page that holds this state. Only that page knows its keys: others use `linkTo`.
 * @param {string} id
 * @param {Partial<State>} state
 */
export function writeAddress(id, state, version = VERSION) {
  const pairs = Object.entries(state).flatMap(([key, value]) =>
    [value ?? []].flat().map((text) => [key, text]),
  );
  const query = new URLSearchParams([...pairs, ["v", String(version)]]).toString();
  return `#/${id}?${query.replaceAll("%2C", ",").replaceAll("%3A", ":")}`;
}

/**
 * @param {string} hash
 * @returns {Link}
 */
export function readLink(hash) {
  const [, name, query] = /^#?\/?([^?]*)\??(.*)$/s.exec(hash) ?? [];
  const id = PAGES.find((page) => page.id === name)?.id ?? PAGES[0].id;
  const refused = (/** @type {string} */ problem) => ({ id, values: new Map(), problem });
  const pairs = [...new URLSearchParams(query)];
  const [lastKey, lastValue] = pairs.pop() ?? [];
  const version = lastKey === "v" && /^[1-9]\d*$/.test(lastValue ?? "") ? Number(lastValue) : 0;
  if (version > VERSION) return refused(NEWER);
  if (name && name !== id) return refused("This link names a page that runout does not have.");
  if (!query) return { id, values: new Map() };
  if (!version) return refused(DAMAGED);

  /** @type {Link["values"]} */
  const values = new Map();
  for (const [key, text] of pairs) values.set(key, [...(values.get(key) ?? []), text]);
  const [handed] = values.get("situation") ?? [];
  values.delete("situation");
  try {
    decodeURIComponent(query); // URLSearchParams would pass over a broken escape
    return { id, values, version, situation: handed === undefined ? undefined : readSituation(handed) };
  } catch {
    return refused(DAMAGED);
  }
}

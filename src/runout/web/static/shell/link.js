/**
 * The link format: `#/table?players=AsKs&players=QhQd&board=2s7sJd&v=1`.
 * The version comes last, so that a link cut short is known to be damaged.
 */

import { PAGES } from "./pages.js";

/** @import { State } from "./pages.js" */
/** @typedef {{id: string, values: Map<string, string[]>, fresh?: boolean, problem?: string}} Link */

const VERSION = 1;
const DAMAGED = "This link is damaged or cut short, so its spot was not loaded.";
const NEWER =
  "This link comes from a newer version of runout, so its spot was not loaded. Upgrade to open it.";

/**
 * A link that opens a new spot on another page. Only its `lastingKeys` stay: any other left out takes
 * the page's `blank` value, or else its example's, and the shell names each such field that is not empty.
 * @param {string} id
 * @param {Partial<State>} state
 */
export function writeLink(id, state) {
  return writeAddress(id, { ...state, fresh: "1" });
}

/**
 * The address of a page that holds this state.
 * @param {string} id
 * @param {Partial<State>} state
 */
export function writeAddress(id, state) {
  const pairs = Object.entries(state).flatMap(([key, value]) =>
    [value ?? []].flat().map((text) => [key, text]),
  );
  const query = new URLSearchParams([...pairs, ["v", String(VERSION)]]).toString();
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
  const [lastKey, version] = pairs.pop() ?? [];
  if (lastKey === "v" && Number(version) > VERSION) return refused(NEWER);
  if (name && name !== id) return refused("This link names a page that runout does not have.");
  if (query && (lastKey !== "v" || version !== String(VERSION) || !decodes(query))) return refused(DAMAGED);

  /** @type {Link["values"]} */
  const values = new Map();
  for (const [key, text] of pairs) values.set(key, [...(values.get(key) ?? []), text]);
  const fresh = values.delete("fresh");
  return { id, values, fresh };
}

/**
 * Lay a link's values over a page's state.
 * @param {Link} link
 * @param {State} base
 * @returns {{state: State, problem?: string}}
 */
export function applyLink({ values, problem }, base) {
  const state = { ...base };
  const unknown = [];
  for (const [key, texts] of values) {
    if (!Object.hasOwn(base, key)) unknown.push(key.slice(0, 30));
    else if (Array.isArray(base[key])) state[key] = texts;
    else if (texts.length === 1) state[key] = texts[0];
    else return { state: base, problem: DAMAGED };
  }
  if (unknown.length === 0) return { state, problem };
  return { state, problem: `This page does not know part of the link: ${unknown.slice(0, 5).join(", ")}.` };
}

/** @param {string} query */
function decodes(query) {
  try {
    decodeURIComponent(query);
    return true;
  } catch {
    return false;
  }
}

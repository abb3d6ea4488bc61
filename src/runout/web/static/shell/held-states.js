/** What each page last held in this tab. It outlasts a reload. */

/** @import { State } from "./pages.js" */

const STORAGE_KEY = "runout.pages.v1";

/** @type {Map<string, State>} */
const states = new Map();

try {
  for (const [id, state] of JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]")) states.set(id, state);
} catch {
  // Storage is switched off: the open page is still in the address.
}

addEventListener("pagehide", store);
// A phone may discard a tab in the background without hiding the page first.
document.addEventListener("visibilitychange", store);

function store() {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...states]));
  } catch {
    // As above, or full.
  }
}

/** @param {string} id */
export function heldState(id) {
  return states.get(id);
}

/** @param {string} id @param {State} state */
export function holdState(id, state) {
  states.set(id, state);
}

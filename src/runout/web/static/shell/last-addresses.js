/** The address at which each page was left in this tab, so that the top bar leads back to it. It outlasts a reload. */

import { readLink, writeAddress } from "./link.js";
import { currentAddresses } from "./moved-links.js";

const STORAGE_KEY = "runout.pages.v2";
const VERSION_1_KEY = "runout.pages.v1";

/** @type {Map<string, string>} */
export const lastAddresses = new Map();

try {
  const stored = sessionStorage.getItem(STORAGE_KEY);
  for (const [, address] of stored ? JSON.parse(stored) : fromVersion1()) remember(currentAddresses(address));
} catch {
  // Storage is switched off: the open page is still in the address.
}

addEventListener("pagehide", store);
// A phone may discard a tab in the background without hiding the page first.
document.addEventListener("visibilitychange", store);

/** Keep each address for its page, unless the player has left one there. @param {readonly string[]} addresses */
export function remember(addresses) {
  for (const address of addresses) {
    const { id } = readLink(address);
    if (!lastAddresses.has(id)) lastAddresses.set(id, address);
  }
}

function store() {
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...lastAddresses]));
  } catch {
    // As above, or full.
  }
}

/** Version 1 kept each page's keys, which are those of a link of version 1. */
function fromVersion1() {
  /** @type {[string, import("./pages.js").State][]} */
  const states = JSON.parse(sessionStorage.getItem(VERSION_1_KEY) ?? "[]");
  return states.map(([id, state]) => [id, writeAddress(id, state, 1)]);
}

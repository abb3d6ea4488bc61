/** How far down each page was left, for Back: the browser would scroll before the answers are there. */

import { painted } from "../ui/dom.js";

/** @type {Map<string, number>} by address */
const places = new Map();
let returning = new AbortController();

for (const type of ["wheel", "pointerdown", "keydown", "popstate"]) {
  addEventListener(type, () => returning.abort(), { passive: true });
}

/** @param {string} address */
export function markPlace(address) {
  places.set(address, scrollY);
}

/** Once the page has its answers, go to where it was left, unless the player has moved on. */
export async function returnToPlace() {
  const top = places.get(location.hash);
  if (!top) return;
  returning = new AbortController();
  const { signal } = returning;
  do await painted();
  while (!signal.aborted && document.querySelector("[aria-busy=true]"));
  await painted(); // charts are drawn once they have a size
  if (!signal.aborted) scrollTo({ top, behavior: "instant" });
}

/**
 * Slow questions that hold up no other, and do not show "Calculating…".
 *
 * A server answers them beside its other work. In the browser one worker has the hands, so a slow question
 * breaks off whenever a more urgent one comes, and starts again afterwards.
 */

import { work } from "../../api/client.js";
import { onDevice } from "../../api/transport.js";
import { pause } from "../../ui/dom.js";

/** The less urgent has the larger number. What the player asks for comes before both. */
export const [OPEN_HAND, ALL_HANDS] = [1, 2];
const PLAYER = 0;
const QUIET_MS = 300;
const FOLDER_LOCK = "runout.device"; // see browser/device.js

/** How many questions of each urgency are under way. */
const running = [0, 0, 0];
const arrivals = new EventTarget();

/** @param {number} urgency */
function arrive(urgency) {
  running[urgency]++;
  arrivals.dispatchEvent(new Event("arrival"));
}

work.addEventListener("busy", () => arrive(PLAYER));
work.addEventListener("idle", () => {
  running[PLAYER] = 0;
});

/** There are no locks without https, and they refuse where storage is switched off. */
export function heldLocks() {
  return navigator.locks?.query().catch(() => undefined);
}

/**
 * @template T
 * @param {number} urgency
 * @param {(signal: AbortSignal) => Promise<T>} task
 * @param {AbortSignal} signal
 * @param {boolean} [yieldsToTabs] so it also makes way for other tabs, which wait for the data folder
 * @returns {Promise<T>}
 */
export async function inSpareTime(urgency, task, signal, yieldsToTabs = false) {
  const mustWait = () => onDevice && running.slice(0, urgency).some(Boolean);
  arrive(urgency);
  try {
    for (; ; await pause(QUIET_MS)) {
      signal.throwIfAborted();
      if (mustWait()) continue;
      const attempt = new AbortController();
      arrivals.addEventListener("arrival", () => mustWait() && attempt.abort(), { signal: attempt.signal });
      const timer = onDevice && yieldsToTabs ? setInterval(makeWayForTabs, QUIET_MS, attempt) : undefined;
      try {
        const answer = await task(AbortSignal.any([signal, attempt.signal]));
        signal.throwIfAborted();
        return answer;
      } catch (error) {
        if (signal.aborted || !attempt.signal.aborted) throw error;
      } finally {
        clearInterval(timer);
        attempt.abort();
      }
    }
  } finally {
    running[urgency]--;
  }
}

/** @param {AbortController} attempt */
async function makeWayForTabs(attempt) {
  if ((await heldLocks())?.pending?.some(({ name }) => name === FOLDER_LOCK)) attempt.abort();
}

/** Asks for the open hand's marks: those before the flop first, since they take only a moment. */

import { latest } from "../../api/client.js";
import { ask } from "../../api/transport.js";
import { inSpareTime, OPEN_HAND } from "./spare-time.js";

/** @import { Answer, Arguments, Refusal } from "../../api/client.js" */
/** @import { Replay } from "./session.js" */
/** @import { View } from "./viewer.js" */

/** @typedef {Answer<"mark-hand">["decisions"][number]} Mark */
/** @typedef {{answer?: Answer<"mark-hand">, done: boolean, refusal?: Refusal}} Marks as far as they have come */
/**
 * @typedef {object} Listeners
 * @property {() => void} onMarked the engine has now kept this hand's marks
 * @property {() => void} onUnheld the engine no longer holds what was dropped
 */

const MOST_REMEMBERED = 30;

/** It outlasts the page, so that coming back from the Solver solves nothing. @type {Map<string, Answer<"mark-hand">>} */
const remembered = new Map();

/** @param {Arguments<"mark-hand">} request @param {AbortSignal} signal */
function marksOf(request, signal) {
  const answer = inSpareTime(OPEN_HAND, (signal) => ask("mark-hand", request, { signal }), signal);
  return /** @type {Promise<Answer<"mark-hand">>} */ (answer);
}

/** @param {AbortSignal} until @param {Listeners} listeners */
export function markRequests(until, { onMarked, onUnheld }) {
  const run = latest(until);
  return {
    stop: () => run(() => {}),
    /** @param {Replay} open @param {View} view @param {(marks: Marks) => void} show */
    ask({ key: id, hand, turns }, { hands, kept }, show) {
      const request = { ...hands, id };
      // Other kept hands may show another rake, and a summary brings prizes.
      // The same key may since have another hero, or a fuller copy.
      const name = JSON.stringify([request, hand, kept.hands, kept.summaries]);
      /** @type {Marks["answer"]} */
      let answer = remembered.get(name);
      run(
        async (signal) => {
          show({ answer, done: Boolean(answer) || turns.length === 0 });
          if (answer || turns.length === 0) return;
          if (turns.some(({ street }) => street !== "preflop")) {
            answer = await marksOf({ ...request, until: "preflop" }, signal);
            show({ answer, done: false });
          }
          answer = await marksOf(request, signal);
          remembered.set(name, answer);
          if (remembered.size > MOST_REMEMBERED) remembered.delete([...remembered.keys()][0]);
          show({ answer, done: true });
          onMarked();
        },
        (refusal) => (refusal.field === "held" ? onUnheld() : show({ answer, done: true, refusal })),
      );
    },
  };
}

/** Sizes up the spot, runs its solve in slices, and fetches the node on show. */

import { post, Refusal } from "../../api/client.js";
import { Question } from "../../forms/question.js";
import { lockedSpot } from "./locks.js";
import { nameOf } from "./state.js";

/** @import { Answer } from "../../api/client.js" */
/** @import { Form } from "../../forms/form.js" */
/** @import { Solution, Solved } from "./solution.js" */
/** @import { SolverState, Spot } from "./state.js" */
/** @typedef {Answer<"solve-estimate">} Estimate */

// A solve this small is over at once, so it needs no press.
const TINY_MEGABYTES = 3;
// An exact solve of this size takes a few seconds.
const SMALL_MEGABYTES = 150;
const SLICE_SECONDS = 0.15;

/**
 * Take a solve to its end.
 * @param {Spot} spot
 * @param {AbortSignal} signal
 * @param {(step: Answer<"solve-step">) => void} onStep
 */
export async function stepThrough(spot, signal, onStep) {
  for (let over = false; !over; ) {
    const step = await post("solve-step", { spot, seconds: SLICE_SECONDS }, signal);
    over = step.over;
    onStep(step);
  }
}

/**
 * Unless the player has chosen the method, a large flop is quick whatever its sizes.
 * @param {Spot} spot
 * @param {AbortSignal} signal
 */
async function sizeUp(spot, signal) {
  const estimated = async (/** @type {Spot} */ asked) => ({
    spot: asked,
    estimate: await post("solve-estimate", { spot: asked }, signal),
  });
  if (spot.method || !(spot.bets || spot.raises)) return estimated(spot);
  const quick = await estimated({ ...spot, method: "quick" });
  try {
    const exact = await estimated(spot);
    return quick.estimate.exact || exact.estimate.megabytes <= SMALL_MEGABYTES ? exact : quick;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return quick;
  }
}

/** A line that this tree lacks gives the start, and a notice. @param {Spot} spot @param {string} line @param {AbortSignal} signal @returns {Promise<Solution>} */
async function nodeAt(spot, line, signal) {
  try {
    return await post("solve-node", { spot, line }, signal);
  } catch (error) {
    if (!(error instanceof Refusal) || error.field !== "line") throw error;
    const solution = await post("solve-node", { spot }, signal);
    return { ...solution, notices: [...solution.notices, error.message] };
  }
}

/**
 * @param {Form<SolverState>} form
 * @param {object} parts
 * @param {HTMLElement} parts.answer the element that shows the solution
 * @param {(solved: Solved | undefined) => void} parts.draw
 * @param {ReturnType<typeof import("./locks.js").lockList>["draw"]} parts.drawLocks
 * @param {ReturnType<typeof import("./status.js").statusBar>} parts.bar
 * @param {ReturnType<typeof import("./kept.js").keptSolves>} parts.kept
 */
export function solveJob(form, { answer, draw, drawLocks, bar, kept }) {
  const { page } = form;
  let stopping = new AbortController();
  let presses = 0;
  /** The spot that Solve was last pressed for, until that solve ends. */
  let wanted = "";
  /** @type {{name: string, standsIn: boolean, spot: Spot, estimate: Estimate, fitted: Awaited<ReturnType<typeof lockedSpot>>["fitted"]} | undefined} */
  let sized;
  const question = new Question(form, { answers: () => [answer], clear });

  function solve() {
    wanted = nameOf(page.state);
    presses += 1;
    ask(page.state);
  }

  function clear() {
    sized = undefined;
    bar.showNothing();
    draw(undefined);
  }

  /** @param {Estimate} estimate */
  function needsNoPress({ started, megabytes, exact }) {
    if (started || page.typing) return false;
    if (megabytes <= TINY_MEGABYTES) return true;
    // A link is solved at once if that takes only seconds.
    const isUsual = !page.state.accuracy || page.state.carried; // a mark's own accuracy is soon reached
    return !bar.editing && Boolean(isUsual) && (!exact || megabytes <= SMALL_MEGABYTES);
  }

  /** @param {Spot} spot @param {AbortSignal} signal */
  async function run(spot, signal) {
    stopping = new AbortController();
    bar.showRunning();
    try {
      await stepThrough(spot, AbortSignal.any([signal, stopping.signal]), bar.showStep);
    } catch (error) {
      if (signal.aborted || !stopping.signal.aborted) throw error;
      bar.say("Stopped. Measuring…");
    }
    wanted = "";
  }

  /** @param {SolverState} state */
  function ask(state) {
    const name = nameOf(state);
    const standsIn = page.unconfirmed.stand_in.length > 0;
    question.ask([name, state.line, presses, page.unconfirmed], async ({ post, signal }) => {
      if (sized?.name !== name || sized.standsIn !== standsIn) {
        if (standsIn) bar.edit(true);
        bar.showSizing();
        const { spot: asked, fitted } = await lockedSpot(state, post);
        // The seats of an example's ranges are not those of the hand.
        const { spot, estimate } = await sizeUp(standsIn ? { names: "OOP, IP", ...asked } : asked, signal);

        sized = { name, standsIn, spot, estimate, fitted };
      }
      const { estimate, spot, fitted } = sized;
      drawLocks(fitted);
      const unused = fitted.some((lock) => lock.unused)
        ? ["A lock has no place in this spot, so it is not in use. See Locks."]
        : [];
      form.showNotices([...unused, ...estimate.notices]);
      bar.showSpot(estimate);
      const pressed = wanted === name;
      if (!estimate.started && (pressed || !page.typing) && estimate.megabytes > TINY_MEGABYTES) {
        estimate.started = await kept.fetch(spot, signal);
      }
      const runs = pressed || needsNoPress(estimate);
      if (runs) {
        estimate.started = true;
        await run(spot, signal);
      } else if (estimate.started && !estimate.exact) bar.showWalking();
      let found = estimate.started ? await nodeAt(spot, state.line, signal) : undefined;
      // One that has left the memory, as after a restart, comes back with no iterations.
      if (found?.iterations === 0 && (await kept.fetch(spot, signal)))
        found = await nodeAt(spot, state.line, signal);
      const solution = found?.iterations ? found : undefined;
      bar.showSolution(solution, standsIn);
      if (pressed && solution?.finished) bar.edit(false);
      const notices = solution?.notices.filter((notice) => !solution.node.notices.includes(notice));
      form.showNotices([...unused, ...(notices ?? estimate.notices)]);
      draw(solution && { name, spot, solution });
      const worthKeeping = pressed || (runs && !estimate.exact);
      if (worthKeeping && solution?.finished && !standsIn) kept.keep(spot);
    });
  }

  /** Ask again, for a solve that has just come into memory. */
  function lookAgain() {
    sized = undefined;
    presses += 1;
    ask(page.state);
  }

  page.watch(ask);
  return { solve, lookAgain, stop: () => stopping.abort() };
}

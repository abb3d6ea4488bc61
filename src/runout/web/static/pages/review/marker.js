/**
 * Has the hands marked while the player reads, and keeps the latest report of what to fix.
 *
 * A server marks beside its other work, so the report is asked for meanwhile. In the browser one worker has
 * the hands, so marking goes in steps, in its spare time.
 */

import { Refusal, ServerGone } from "../../api/client.js";
import { ask, engine, onDevice } from "../../api/transport.js";
import { pause } from "../../ui/dom.js";
import { ALL_HANDS, heldLocks, inSpareTime } from "./spare-time.js";

/** @import { Answer, Arguments, Command } from "../../api/client.js" */
/** @import { Marks } from "./session.js" */

/** @typedef {Pick<Arguments<"mark-more">, "held" | "stored" | "hero" | "filters">} Hands */
/** @typedef {<C extends Command>(command: C, args: Arguments<C>) => Promise<Answer<C>>} Ask */
/**
 * @typedef {object} Listeners
 * @property {() => void} onChange
 * @property {(ask: Ask) => Promise<void>} onMore more hands are marked
 * @property {() => void} onUnheld the engine no longer holds what was dropped
 */

const DEAREST_HANDS = 5;
// In seconds. The first steps are short, so that figures come soon. Later ones are long, as the browser
// saves the whole database after each.
const STEPS = [0.5, 1, 2, 4];
const LONG_STEP = 10;
// Marking gets at least this many times as long as adding up takes.
const MARKING_TO_REPORTING = 6;
const REPORT_GAP_MS = 2000;
const STOPPED_KEY = "runout.marking-stopped.v1";

/** The player's Stop holds in this tab until they resume, through a reload or a visit to another page. */
let stopped = false;
try {
  stopped = sessionStorage.getItem(STOPPED_KEY) === "true";
} catch {
  // Storage is switched off, so a reload resumes.
}

/** @param {boolean} value */
function setStopped(value) {
  stopped = value;
  try {
    sessionStorage.setItem(STOPPED_KEY, String(value));
  } catch {
    // As above.
  }
}

export class Marker {
  /** @type {Marks | undefined} */
  marks;
  /** The share of the work that is done, once that is known. @type {number | undefined} */
  done;
  /** Why marking broke off, if it did. */
  problem = "";
  /** @type {Hands | undefined} */
  hands;
  #key = "";
  #current = new AbortController();
  #reportMs = 0;
  #until;
  #listeners;

  /** @param {AbortSignal} until @param {Listeners} listeners */
  constructor(until, listeners) {
    this.#until = until;
    this.#listeners = listeners;
    engine.addEventListener("back", () => this.#start(), { signal: until });
  }

  get stopped() {
    return stopped || Boolean(this.problem);
  }

  /** @param {Hands | undefined} hands @param {number} round changes when the same words name other hands */
  follow(hands, round) {
    const key = JSON.stringify([hands, round]);
    if (key === this.#key) return;
    // Whoever brings more hands wants them marked.
    if (this.hands && hands?.held?.some((handle) => !this.hands?.held?.includes(handle))) setStopped(false);
    [this.#key, this.hands, this.marks, this.done] = [key, hands, undefined, undefined];
    this.#start();
  }

  /** A hand was marked out of turn. While marking runs, its next report has it anyway. */
  refresh() {
    if (stopped) this.#start();
  }

  /** Stop, or go on. */
  toggle() {
    setStopped(!this.stopped);
    this.#start();
    this.#listeners.onChange();
  }

  async #start() {
    this.#current.abort();
    this.#current = new AbortController();
    this.problem = "";
    const { hands } = this;
    const signal = AbortSignal.any([this.#current.signal, this.#until]);
    try {
      if (hands) await this.#mark(hands, signal);
    } catch (error) {
      if (signal.aborted || error instanceof ServerGone) return;
      if (!(error instanceof Refusal)) throw error;
      this.#current.abort();
      if (error.field === "held") return this.#listeners.onUnheld();
      this.problem = error.message;
      this.#listeners.onChange();
    }
  }

  /** @param {Hands} hands @param {AbortSignal} signal */
  async #mark(hands, signal) {
    await this.#report(hands, signal);
    for (let step = 0; this.marks?.waiting && !stopped; step++) {
      const ended = this.#step(hands, step, signal).then(() => true);
      const gap = () => pause(Math.max(REPORT_GAP_MS, MARKING_TO_REPORTING * this.#reportMs));
      while (!(await (onDevice ? ended : Promise.race([ended, gap()])))) await this.#report(hands, signal);
      await this.#report(hands, signal);
    }
  }

  /** @param {Hands} hands @param {number} step @param {AbortSignal} signal */
  #step(hands, step, signal) {
    const seconds = Math.max(
      STEPS[step] ?? LONG_STEP,
      (step && MARKING_TO_REPORTING * this.#reportMs) / 1000,
    );
    const request = { ...hands, seconds, every_core: !onDevice && step >= STEPS.length };
    const onProgress = (/** @type {{fraction?: number}} */ { fraction }) => {
      this.done = fraction;
      this.#listeners.onChange();
    };
    const mark = () =>
      inSpareTime(ALL_HANDS, (signal) => ask("mark-more", request, { signal, onProgress }), signal, true);
    // Tabs take turns, so that no hand is marked twice.
    return inTurn(`runout.marking ${onDevice ? "" : JSON.stringify(hands)}`, mark, signal);
  }

  /** @param {Hands} hands @param {AbortSignal} signal */
  async #report(hands, signal) {
    const quietly = /** @type {Ask} */ (
      (command, args) =>
        inSpareTime(
          ALL_HANDS,
          async (signal) => {
            const started = performance.now();
            const answer = await ask(command, args, { signal });
            if (command === "mark") this.#reportMs = performance.now() - started;
            return answer;
          },
          signal,
        )
    );
    const marks = await quietly("mark", { ...hands, seconds: 0, decisions: false, limit: DEAREST_HANDS });
    if (marks.marked_hands === this.marks?.marked_hands && marks.waiting === this.marks.waiting) return;
    const isFirst = !this.marks;
    this.marks = marks;
    this.#listeners.onChange();
    if (!isFirst) await this.#listeners.onMore(quietly);
  }
}

/**
 * @param {string} name @param {() => Promise<unknown>} task @param {AbortSignal} signal
 */
async function inTurn(name, task, signal) {
  return (await heldLocks()) ? navigator.locks.request(name, { signal }, task) : task();
}

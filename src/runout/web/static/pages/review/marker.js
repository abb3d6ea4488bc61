/**
 * Has the hands marked while the player reads, and keeps the latest report of what to fix.
 *
 * A server marks beside its other work, so the report is asked for meanwhile. In the browser one worker has
 * the hands, so marking goes in steps, and breaks off whenever anything else is asked.
 */

import { Refusal, ServerGone, work } from "../../api/client.js";
import { ask, engine, onDevice } from "../../api/transport.js";
import { pause } from "../../ui/dom.js";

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
const QUIET_MS = 300;
const FOLDER_LOCK = "runout.device"; // see browser/device.js

/** The player's Stop holds until they resume, even if they visit another page. */
let stopped = false;
let othersAreAsking = false;
work.addEventListener("busy", () => {
  othersAreAsking = true;
});
work.addEventListener("idle", () => {
  othersAreAsking = false;
});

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
    [this.#key, this.hands, this.marks, this.done] = [key, hands, undefined, undefined];
    this.#start();
  }

  /** Stop, or go on. */
  toggle() {
    stopped = !this.stopped;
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
      inSpareTime((signal) => ask("mark-more", request, { signal, onProgress }), signal, true);
    // Tabs take turns, so that no hand is marked twice.
    return inTurn(`runout.marking ${onDevice ? "" : JSON.stringify(hands)}`, mark, signal);
  }

  /** @param {Hands} hands @param {AbortSignal} signal */
  async #report(hands, signal) {
    // Not through `post`, which would show "Calculating…" and fade the page.
    const quietly = /** @type {Ask} */ (
      (command, args) =>
        inSpareTime(async (signal) => {
          const started = performance.now();
          const answer = await ask(command, args, { signal });
          if (command === "mark") this.#reportMs = performance.now() - started;
          return answer;
        }, signal)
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

/** There are no locks without https, and they refuse where storage is switched off. */
function heldLocks() {
  return navigator.locks?.query().catch(() => undefined);
}

/**
 * In the browser, run a task only while no other question waits, and start it again if one comes.
 * @template T
 * @param {(signal: AbortSignal) => Promise<T>} task
 * @param {AbortSignal} signal
 * @param {boolean} [isLong] so it also makes way for other tabs, which wait for the data folder
 * @returns {Promise<T>}
 */
async function inSpareTime(task, signal, isLong = false) {
  for (;;) {
    while (onDevice && othersAreAsking) await pause(QUIET_MS);
    const attempt = new AbortController();
    let timer = 0;
    if (onDevice) work.addEventListener("busy", () => attempt.abort(), { signal: attempt.signal });
    if (onDevice && isLong) {
      timer = setInterval(async () => {
        if ((await heldLocks())?.pending?.some(({ name }) => name === FOLDER_LOCK)) attempt.abort();
      }, QUIET_MS);
    }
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
    await pause(QUIET_MS);
  }
}

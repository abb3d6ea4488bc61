/** Holds the open page's state, and keeps the address bar in step with it. */

import { heldState, holdState } from "./held-states.js";
import { writeAddress } from "./link.js";

/** @import { State } from "./pages.js" */

// Browsers refuse to rewrite the address more than about ten times a second for long.
const REWRITE_GAP_MS = 120;
// A short burst is written at once, so that leaving straight after a keystroke does not lose it.
const BURST_MS = 10 * REWRITE_GAP_MS;

/** The `Page` of pages.js. */
export class Store {
  typing = false;
  /** @type {[key: string, field: HTMLElement][]} */
  fields = [];
  /** @type {((state: State) => void)[]} */
  #listeners = [];
  /** @type {((change: Partial<State>, before: State) => Partial<State> | undefined)[]} */
  #rules = [];
  #leaving = new AbortController();
  signal = this.#leaving.signal;
  #typedKeys = "";
  #nextRewriteAt = -Infinity;
  #rewriteTimer = 0;

  /**
   * @param {string} id
   * @param {State} state
   * @param {HTMLElement} tools
   */
  constructor(id, state, tools) {
    this.id = id;
    this.state = state;
    this.tools = tools;
  }

  recall = heldState;

  /** @param {(state: State) => void} listener */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /** @param {(change: Partial<State>, before: State) => Partial<State> | undefined} rule */
  amend(rule) {
    this.#rules.push(rule);
  }

  /** @param {Partial<State>} change */
  set(change, { typing = false } = {}) {
    const further = this.#rules.map((rule) => rule(change, this.state));
    /** @type {State} */
    const state = Object.assign({}, this.state, change, ...further);
    if (this.signal.aborted || JSON.stringify(state) === JSON.stringify(this.state)) return;
    const keys = typing ? Object.keys(change).join() : "";
    const sameStep = typing && keys === this.#typedKeys;
    if (!sameStep && this.#rewriteTimer) this.#rewrite();
    this.state = state;
    this.typing = typing;
    this.#typedKeys = keys;
    this.refresh(); // first, so that the server works while the browser changes the address
    if (sameStep) this.#rewriteSoon();
    else history.pushState(null, "", writeAddress(this.id, state));
  }

  /**
   * Take the state from a link. The address is left alone if the link was refused, so it can be mended.
   * @param {State} state
   * @param {boolean} refused
   */
  load(state, refused) {
    this.state = state;
    this.typing = false;
    this.#typedKeys = "";
    if (!refused) this.#rewrite();
    this.refresh();
  }

  refresh() {
    holdState(this.id, this.state);
    for (const listener of this.#listeners) listener(this.state);
  }

  /** The address has moved on, so a rewrite that is still due must not land on it. */
  dropRewrite() {
    clearTimeout(this.#rewriteTimer);
    this.#rewriteTimer = 0;
  }

  leave() {
    this.#leaving.abort();
  }

  #rewriteSoon() {
    const wait = this.#nextRewriteAt - performance.now();
    if (wait <= 0) this.#rewrite();
    else this.#rewriteTimer ||= setTimeout(() => this.#rewrite(), wait);
  }

  #rewrite() {
    this.dropRewrite();
    this.#nextRewriteAt = Math.max(this.#nextRewriteAt, performance.now() - BURST_MS) + REWRITE_GAP_MS;
    history.replaceState(null, "", writeAddress(this.id, this.state));
  }
}

/** Every change to the hand, and the way back from each. */

import { beginning, lineOf, NEW_HAND } from "./state.js";

/** @import { EnterPage, EnterState, Hand } from "./state.js" */

export class Editing {
  /** What each press replaced. @type {{after: string, before: Partial<EnterState>}[]} */
  #presses = [];

  /** @param {EnterPage} page */
  constructor(page) {
    this.page = page;
  }

  /** @param {string} seat */
  sit(seat) {
    this.#change({ seat, ...(!this.page.state.id && beginning()) });
  }

  /** @param {string} cards */
  hold(cards) {
    this.#change({ cards });
  }

  /**
   * A step replaces the entry that is being put right, or goes before one that does not fit yet, or goes last.
   * @param {string} step @param {Hand} hand
   */
  add(step, hand) {
    const { at } = this.page.state;
    this.#splice(this.placeFor(hand), at && !hand.misfit ? 1 : 0, step);
  }

  /** @param {Hand} hand */
  placeFor(hand) {
    const { state } = this.page;
    return hand.misfit?.entry ?? (state.at ? Number(state.at) : lineOf(state).length);
  }

  /** @param {number} place @param {number} count */
  drop(place, count) {
    this.#splice(place, count);
  }

  /** Go back to "seat", "cards" or an entry, to put it right. With "", carry on from the end. @param {string} at */
  goTo(at) {
    this.page.set({ at });
  }

  nextHand() {
    this.#change(NEW_HAND);
  }

  get canUndo() {
    return Boolean(this.page.state.seat) || this.#lastPress() !== undefined;
  }

  /** After a reload the presses are not known, and the hand is taken back from its end. */
  undo() {
    const { state } = this.page;
    if (state.at) return this.goTo("");
    const press = this.#lastPress();
    this.#presses = press ? this.#presses.slice(0, -1) : [];
    const line = lineOf(state);
    if (press) this.page.set(press.before);
    else if (line.length > 0) this.page.set({ line: held(line.slice(0, -1)) });
    else this.page.set(state.cards ? { cards: "" } : { seat: "", id: "", begun: "" });
  }

  #lastPress() {
    const press = this.#presses.at(-1);
    return press?.after === nameOf(this.page.state) ? press : undefined;
  }

  /** @param {number} place @param {number} count @param {...string} steps */
  #splice(place, count, ...steps) {
    const line = lineOf(this.page.state);
    line.splice(place, count, ...steps);
    this.#change({ line: held(line) });
  }

  /** @param {Partial<EnterState>} change */
  #change(change) {
    const before = Object.entries(this.page.state).filter(([key]) => key in change && key !== "at");
    const after = { ...this.page.state, ...change, at: "" };
    this.#presses.push({ after: nameOf(after), before: Object.fromEntries(before) });
    this.page.set({ ...change, at: "" });
  }
}

/** @param {EnterState} state */
function nameOf({ seat, cards, line }) {
  return JSON.stringify([seat, cards, line]);
}

/** A list in the state is never empty. @param {string[]} line */
function held(line) {
  return line.length > 0 ? line : [""];
}

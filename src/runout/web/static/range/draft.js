/** The range being edited: its text, the server's reading of that text, and the steps to undo. */

import { latest, ServerGone } from "../api/client.js";
import { readRange } from "../api/readings.js";
import { spellOut } from "./classes.js";

/** @import { RangeReading } from "../api/readings.js" */
/** @import { OnChange } from "../forms/fields.js" */
/** @import { Weights } from "./classes.js" */

export class Draft {
  /** The text that the page holds. */
  text = "";
  /** @type {Weights} */
  weights = {};
  /** @type {RangeReading | undefined} */
  reading;
  error = "";
  /** The weights are those of an earlier text, so a stroke on them would replace the text unseen. */
  stale = false;
  /** @type {string[]} */
  past = [];
  /** @type {string[]} */
  future = [];
  /** Runs ahead of `text` while the server shortens it. */
  newest = "";
  /** Steps in a row with the same tool, such as keystrokes, are undone together. */
  tool = "";
  #unanswered = false;
  #run = latest();
  /** The last text that the server shortened, before and after. */
  #shortened = { from: "", to: "" };
  /** What the page holds while the server shortens it. It is too long to show. @type {string | undefined} */
  #spelledOut;

  /** @param {OnChange} onChange @param {() => void} redraw */
  constructor(onChange, redraw) {
    this.onChange = onChange;
    this.redraw = redraw;
  }

  /** Follow the page's state. @param {string} text */
  show(text) {
    if (text === (this.#spelledOut ?? this.text) && !this.#unanswered) return;
    if (this.newest && text !== this.newest) this.#step(text);
    this.#take(text);
  }

  /** Take text as it is written. @param {string} text */
  write(text, tool = "") {
    if (!tool) this.error = ""; // typing keeps it until the next reading, or it would flicker
    this.#step(text, tool);
    this.#take(text);
    this.onChange(text, { typing: Boolean(tool) });
  }

  /** Take text in its shortest form. @param {string} text */
  rewrite(text, tool = "") {
    this.stale = true;
    this.#shorten(text, tool);
  }

  /** @param {string} text */
  #shorten(text, tool = "") {
    this.#step(text, tool);
    this.#spelledOut = text;
    this.#read(text, (shortest) => {
      this.#shortened = { from: text, to: shortest };
      this.#spelledOut = undefined;
      this.text = this.newest = shortest;
      this.onChange(shortest, { restates: text });
    });
    // At once, as the player may leave before the server answers.
    this.onChange(text, { typing: Boolean(tool) });
  }

  /** This text as it was before the server shortened it, if it did. @param {string} text */
  firstForm(text) {
    return text && text === this.#shortened.to ? this.#shortened.from : text;
  }

  /** Change weights on the grid only; `commit` ends the stroke. @param {Weights} change */
  paint(change) {
    if (this.stale) return;
    this.#run(() => {}); // an answer still on its way would wipe the stroke
    this.weights = { ...this.weights, ...change };
    this.redraw();
  }

  commit() {
    if (!this.stale) this.#shorten(spellOut(this.weights));
  }

  undo() {
    this.#travel(this.past, this.future);
  }

  redo() {
    this.#travel(this.future, this.past);
  }

  /** @param {string[]} from @param {string[]} to */
  #travel(from, to) {
    const text = from.pop();
    if (text === undefined) return;
    to.push(this.newest);
    this.tool = "";
    this.#take(text);
    this.onChange(text);
  }

  /** @param {string} text */
  #step(text, tool = "") {
    if (text !== this.newest && !(tool && tool === this.tool)) this.past.push(this.newest);
    this.future = [];
    this.tool = tool;
    this.newest = text;
  }

  /** @param {string} text */
  #take(text) {
    this.#spelledOut = undefined;
    this.text = this.newest = text;
    this.stale = true;
    this.#read(text);
    this.redraw();
  }

  /** @param {string} text @param {(text: string) => void} [settle] */
  #read(text, settle) {
    this.#unanswered = false;
    this.#run(
      async (signal) => {
        const reading = await readRange(text);
        signal.throwIfAborted();
        this.reading = reading;
        this.weights = reading.weights;
        this.error = "";
        this.stale = false;
        settle?.(reading.text);
        this.redraw();
      },
      (refusal) => {
        this.reading = undefined;
        this.error = refusal instanceof ServerGone ? "" : refusal.message;
        settle?.(text);
        this.#unanswered = refusal instanceof ServerGone;
        this.redraw();
      },
    );
  }
}

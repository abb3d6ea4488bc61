/** What a stroke does to the range: its weight, and how many hands one press covers. */

import { choiceField, sliderField } from "../forms/fields.js";
import { andBetter, CLASSES } from "./classes.js";

/** @import { HandClass } from "./classes.js" */
/** @import { Draft } from "./draft.js" */

const MODES = /** @type {const} */ ([
  ["one", "One hand"],
  ["better", "And better"],
  ["suits", "Suits"],
]);

/** The `Painter` of strokes.js. */
export class Brush {
  /** The cell whose suits are on show. */
  current = CLASSES[1];
  #mode = "one";
  #weight = 1;
  /** @type {{weight: number, better: boolean} | undefined} */
  #stroke;

  modeField = choiceField({ label: "Brush", choices: MODES }, (mode) => {
    this.#mode = mode;
  });

  weightField = sliderField(
    { label: "Weight", min: 5, max: 100, step: 5, format: (value) => `${value}%` },
    (value) => {
      this.#weight = Number(value) / 100;
    },
  );

  /** @param {Draft} draft */
  constructor(draft) {
    this.draft = draft;
    this.modeField.show(this.#mode);
    this.weightField.show("100");
  }

  /** @param {HandClass} cell @param {boolean} shifted */
  start(cell, shifted) {
    const better = shifted || this.#mode === "better";
    if (better || this.#mode === "one")
      this.#stroke = { weight: this.#weightFor(combosOf(cell, better)), better };
    this.extend(cell);
  }

  /** @param {HandClass} cell */
  extend(cell) {
    this.current = cell;
    if (this.#stroke) this.#paint(combosOf(cell, this.#stroke.better), this.#stroke.weight);
    else this.draft.redraw();
  }

  end() {
    if (this.#stroke) this.draft.commit();
    this.#stroke = undefined;
  }

  /** Shift and an arrow carry a cell's state on to the next. @param {HandClass} from @param {HandClass} to */
  copy(from, to) {
    this.#paint(to.combos, from.combos.some((combo) => this.draft.weights[combo]) ? this.#weight : 0);
    this.draft.commit();
  }

  /** @param {HandClass} cell */
  visit(cell) {
    this.current = cell;
    this.draft.redraw();
  }

  /** @param {string} combo */
  toggle(combo) {
    this.#paint([combo], this.#weightFor([combo]));
    this.draft.commit();
  }

  /** Pressing what is already painted rubs it out. @param {readonly string[]} combos */
  #weightFor(combos) {
    return combos.every((combo) => this.draft.weights[combo] === this.#weight) ? 0 : this.#weight;
  }

  /** @param {readonly string[]} combos @param {number} weight */
  #paint(combos, weight) {
    this.draft.paint(Object.fromEntries(combos.map((combo) => [combo, weight])));
  }
}

/** @param {HandClass} cell @param {boolean} better */
function combosOf(cell, better) {
  return better ? andBetter(cell).flatMap(({ combos }) => combos) : cell.combos;
}

/** Turns mouse, touch and keyboard on the grid into strokes. */

import { useArrowKeys } from "../ui/arrow-keys.js";
import { CLASSES, SIDE } from "./classes.js";

/** @import { HandClass } from "./classes.js" */

/** @typedef {{x: number, y: number}} Place */

// A finger that moves up or down sooner than this is scrolling.
const HOLD_MS = 350;
const TREMBLE_CELLS = 0.3;

/**
 * @typedef {object} Painter
 * @property {(cell: HandClass, shifted: boolean) => void} start
 * @property {(cell: HandClass) => void} extend
 * @property {() => void} end
 * @property {(from: HandClass, to: HandClass) => void} copy
 * @property {(cell: HandClass) => void} visit the focus has reached a cell
 */

/**
 * @param {HTMLElement} grid
 * @param {readonly HTMLButtonElement[]} buttons
 * @param {Painter} painter
 */
export function listenForStrokes(grid, buttons, painter) {
  const cellOf = (/** @type {EventTarget | null} */ target) =>
    CLASSES[buttons.findIndex((button) => target instanceof Node && button.contains(target))];

  /** The pointer's place, in cells. @param {PointerEvent} event */
  function placeOf({ clientX, clientY }) {
    const box = grid.getBoundingClientRect();
    return { x: ((clientX - box.left) / box.width) * SIDE, y: ((clientY - box.top) / box.height) * SIDE };
  }
  /** @param {number} x @param {number} y */
  const cellAt = (x, y) =>
    Math.min(x, y) >= 0 && Math.max(x, y) < SIDE ? CLASSES[Math.floor(y) * SIDE + Math.floor(x)] : undefined;

  /** Where the stroke has reached. @type {Place | undefined} */
  let last;
  /** Where a finger is that may yet mean to scroll. @type {Place | undefined} */
  let resting;
  let holdTimer = 0;

  /** @param {Place} place */
  function begin(place, shifted = false) {
    resting = undefined;
    const cell = cellAt(place.x, place.y);
    if (!cell) return;
    last = place;
    painter.start(cell, shifted);
  }

  grid.addEventListener("pointerdown", (event) => {
    resting = undefined; // a second finger zooms
    if (event.button !== 0 || !event.isPrimary) return;
    grid.setPointerCapture(event.pointerId);
    if (event.pointerType !== "touch") return begin(placeOf(event), event.shiftKey);
    resting = placeOf(event);
    clearTimeout(holdTimer);
    holdTimer = setTimeout(() => resting && begin(resting), HOLD_MS);
  });
  grid.addEventListener("pointermove", (event) => {
    if (resting) {
      const { x, y } = placeOf(event);
      const [across, down] = [Math.abs(x - resting.x), Math.abs(y - resting.y)];
      if (Math.max(across, down) < TREMBLE_CELLS) return;
      if (across > 2 * down) begin(resting);
      resting = undefined;
    }
    if (!last || !event.isPrimary) return;
    // A quick drag reports few places, so walk the line between them.
    const [from, to] = [last, placeOf(event)];
    const steps = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)));
    for (let step = 1; step <= steps; step++) {
      const cell = cellAt(
        from.x + ((to.x - from.x) * step) / steps,
        from.y + ((to.y - from.y) * step) / steps,
      );
      if (cell) painter.extend(cell);
    }
    last = to;
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    grid.addEventListener(type, (event) => {
      if (resting && type === "pointerup") begin(resting);
      resting = undefined;
      if (!last || !event.isPrimary) return;
      last = undefined;
      painter.end();
    });
  }

  // A stroke neither scrolls nor, when it starts with a hold, opens a menu.
  for (const type of ["touchmove", "contextmenu"]) {
    grid.addEventListener(type, (event) => last && event.preventDefault(), { passive: false });
  }

  // A click that no pointer made comes from Space, Enter or a screen reader.
  grid.addEventListener("click", (event) => {
    const cell = cellOf(event.target);
    if (!cell || event.detail > 0) return;
    painter.start(cell, event.shiftKey);
    painter.end();
  });
  useArrowKeys(grid, buttons, (target, event) => {
    if (event.shiftKey) painter.copy(cellOf(event.target), cellOf(target));
    painter.visit(cellOf(target));
  });
}

/** Turns mouse, touch and keyboard on the grid into strokes. */

import { useArrowKeys } from "../ui/arrow-keys.js";
import { CLASSES, SIDE } from "./classes.js";

/** @import { HandClass } from "./classes.js" */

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

  /** @type {{x: number, y: number} | undefined} */
  let last;
  grid.addEventListener("pointerdown", (event) => {
    const place = placeOf(event);
    const cell = cellAt(place.x, place.y);
    if (!cell || event.button !== 0 || !event.isPrimary) return;
    last = place;
    grid.setPointerCapture(event.pointerId);
    painter.start(cell, event.shiftKey);
  });
  grid.addEventListener("pointermove", (event) => {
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
      if (!last || !event.isPrimary) return;
      last = undefined;
      painter.end();
    });
  }

  // Otherwise Chrome takes a quick swipe for a fling, and spends the next tap on stopping it.
  grid.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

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

import { svg } from "../ui/dom.js";
import { CLASSES, fullness, SIDE } from "./classes.js";

/**
 * A range as a grid the size of two cards.
 * @param {import("./classes.js").Weights} weights
 */
export function thumbnail(weights) {
  const squares = CLASSES.map((cell) => {
    const full = fullness(cell, weights);
    return (
      full > 0 && svg("rect", { x: cell.column, y: cell.row, width: 1, height: 1, opacity: 0.3 + 0.7 * full })
    );
  });
  return svg("svg", { class: "thumbnail", viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": true }, squares);
}

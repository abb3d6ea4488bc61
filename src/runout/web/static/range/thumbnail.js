import { svg } from "../ui/dom.js";
import { CLASSES, fullness, SIDE } from "./classes.js";

/**
 * A range as a grid the size of two cards.
 * @param {import("./classes.js").Weights} weights
 */
export function thumbnail(weights) {
  const squares = CLASSES.map((cell) => {
    const full = fullness(cell, weights);
    const opacity = full > 0 ? 0.4 + 0.6 * full : 0.13;
    return svg("rect", { x: cell.column + 0.1, y: cell.row + 0.1, width: 0.8, height: 0.8, opacity });
  });
  const frame = { class: "thumbnail", viewBox: `0 0 ${SIDE} ${SIDE}`, preserveAspectRatio: "none" };
  return svg("svg", { ...frame, "aria-hidden": true }, squares);
}

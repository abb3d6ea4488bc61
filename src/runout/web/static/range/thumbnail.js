import { svg } from "../ui/dom.js";
import { CLASSES, fullness, SIDE } from "./classes.js";

/**
 * A range as a grid the size of two cards.
 * @param {import("./classes.js").Weights} weights
 */
export function thumbnail(weights) {
  // One path for each shade paints far sooner than 169 shapes.
  /** @type {Map<number, string>} */
  const shades = new Map();
  for (const cell of CLASSES) {
    const full = fullness(cell, weights);
    const shade = full > 0 ? 0.4 + 0.15 * Math.floor(full * 4) : 0.13;
    shades.set(shade, `${shades.get(shade) ?? ""}M${cell.column + 0.1} ${cell.row + 0.1}h.8v.8h-.8z`);
  }
  const squares = [...shades].map(([shade, d]) => svg("path", { d, "fill-opacity": shade }));
  const frame = { class: "thumbnail", viewBox: `0 0 ${SIDE} ${SIDE}`, preserveAspectRatio: "none" };
  return svg("svg", { ...frame, "aria-hidden": true }, squares);
}

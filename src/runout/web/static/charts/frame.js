/** What the charts share: a figure that redraws at its real width, scales and round ticks. */

import { fill, h, svg } from "../ui/dom.js";

/** @import { Child } from "../ui/dom.js" */

/**
 * Drawing in real pixels keeps text the same size on a phone and a laptop.
 * @param {string} label says what the chart shows, to a screen reader
 * @param {number} height
 * @param {(width: number) => Child} draw
 * @param {Child} [caption]
 */
export function chartFigure(label, height, draw, caption) {
  const canvas = svg("svg", { role: "img", "aria-label": label, height });
  const figure = h("figure", { class: "chart" }, canvas, caption);
  const observer = new ResizeObserver(([{ contentRect }]) => {
    if (!figure.isConnected) observer.disconnect();
    else if (contentRect.width > 0) fill(canvas, draw(contentRect.width));
  });
  observer.observe(figure);
  return figure;
}

/**
 * Map values between `low` and `high` to pixels between `from` and `to`.
 * @param {number} low @param {number} high @param {number} from @param {number} to
 */
export function scale(low, high, from, to) {
  return (/** @type {number} */ value) =>
    high === low ? (from + to) / 2 : from + ((value - low) / (high - low)) * (to - from);
}

/**
 * About `count` round numbers that reach from `low` to `high`, or just past them.
 * @param {number} low @param {number} high @param {number} count
 */
export function roundTicks(low, high, count) {
  const rough = (high - low) / count;
  if (!(rough > Math.abs(high) * 1e-12 && Number.isFinite(rough))) return [low];
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 2.5, 5].find((size) => size * power >= rough * 0.999) ?? 10);
  const first = Math.floor(low / step + 1e-9);
  const last = Math.ceil(high / step - 1e-9);
  return Array.from({ length: last - first + 1 }, (_, at) => Number(((first + at) * step).toPrecision(12)));
}

/**
 * Roughly how wide chart text is drawn.
 * @param {readonly string[]} texts
 */
export function widestText(texts) {
  return Math.max(0, ...texts.map((text) => text.length)) * 7;
}

/** @param {number} x @param {number} y @param {string} text */
export function centred(x, y, text) {
  return svg("text", { x, y, "text-anchor": "middle" }, text);
}

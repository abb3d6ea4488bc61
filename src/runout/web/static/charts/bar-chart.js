/** Horizontal bars from a zero line, each with its name and its value in writing. */

import { svg } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { chartFigure, scale, widestText } from "./frame.js";

const ROW = 32;

/**
 * @param {object} chart
 * @param {string} chart.label what the chart shows; the values are read out after it
 * @param {readonly {name: string, value: number, tone?: "good" | "bad" | "neutral"}[]} chart.bars
 * @param {(value: number) => string} [chart.format]
 */
export function barChart({ label, bars, format = number }) {
  const values = bars.map((bar) => bar.value);
  const texts = values.map((value) => format(value));
  const spoken = `${label}: ${bars.map((bar, at) => `${bar.name} ${texts[at]}`).join(", ")}`;

  return chartFigure(spoken, bars.length * ROW, (width) => {
    const left = Math.min(widestText(bars.map((bar) => bar.name)) + 12, width / 2);
    const x = scale(Math.min(0, ...values), Math.max(0, ...values), left, width - widestText(texts) - 16);
    const rows = bars.map(({ name, value, tone = value < 0 ? "bad" : "good" }, at) => {
      const [start, end] = [x(Math.min(0, value)), x(Math.max(0, value))];
      return svg(
        "g",
        { transform: `translate(0 ${at * ROW})` },
        svg("text", { class: "bar-name", y: 20 }, name),
        svg("rect", { class: `bar ${tone}`, x: start, y: 7, width: end - start, height: 18, rx: 3 }),
        svg("text", { class: "bar-value", x: width, y: 20, "text-anchor": "end" }, texts[at]),
      );
    });
    return [rows, svg("path", { class: "zero", d: `M${x(0)} 0V${bars.length * ROW}` })];
  });
}

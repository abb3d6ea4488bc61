/** A line chart. Lines differ in dash as well as colour, and pointing at one reads off its values. */

import { fill, h, svg } from "../ui/dom.js";
import { number } from "../ui/format.js";
import { centred, chartFigure, roundTicks, scale, widestText } from "./frame.js";
import { drawMarks } from "./marks.js";

/** @typedef {readonly [x: number, y: number, note?: string]} Point */
/** @typedef {{name: string, points: readonly Point[], dots?: boolean, area?: boolean}} Series */

/**
 * @typedef {object} Axis
 * @property {string} [label]
 * @property {(value: number) => string} [format] for ticks
 * @property {(value: number) => string} [detail] for values read off; `format` by default
 * @property {number} [min]
 * @property {number} [max]
 * @property {readonly number[]} [ticks]
 */

/**
 * @typedef {object} LineChart
 * @property {string} label what the chart shows, in a sentence
 * @property {readonly Series[]} series
 * @property {Axis} x
 * @property {Axis} y
 * @property {readonly {x: number, y: number, label: string}[]} [marks] points to name, such as a break-even
 * @property {readonly (readonly [x: number, low: number, high: number])[][]} [bands] shaded areas
 * @property {number} [height]
 */

/** @typedef {{x: (value: number) => number, y: (value: number) => number, left: number, right: number, top: number, bottom: number}} Plot */

/** @param {LineChart} chart */
export function lineChart(chart) {
  const { label, series, height = 240 } = chart;
  const keys = series.map(({ name }, at) => h("span", {}, lineKey(at), name));
  const legend = series.length > 1 && h("figcaption", { class: "legend" }, keys);
  const readout = h("div", { class: "chart-readout", "aria-hidden": true });
  return chartFigure(label, height, (width) => draw(chart, width, height, readout), [readout, legend]);
}

/** @param {number} at the number of a series */
function lineKey(at) {
  const line = svg("path", { class: "line", d: "M1 5h22" });
  return svg("svg", { class: `key series-${at % 10}`, viewBox: "0 0 24 10", "aria-hidden": true }, line);
}

/** @param {LineChart} chart @param {number} width @param {number} height @param {HTMLElement} readout */
function draw(chart, width, height, readout) {
  const { series, marks = [], bands = [], x: xAxis, y: yAxis } = chart;
  const points = [
    ...series.flatMap((line) => line.points),
    ...marks.map(({ x, y }) => [x, y]),
    ...bands.flat().flatMap(([x, low, high]) => [low, high].map((y) => [x, y])),
  ];
  if (points.length === 0) return null;
  const [xLow, xHigh] = extent(xAxis, points, 0);
  const [yLow, yHigh] = extent(yAxis, points, 1);
  const xTicks = xAxis.ticks ?? roundTicks(xLow, xHigh, width < 420 ? 4 : 6);
  const yTicks = yAxis.ticks ?? roundTicks(yLow, yHigh, 4);
  const yTexts = yTicks.map((tick) => (yAxis.format ?? number)(tick));

  const [left, right] = [widestText(yTexts) + 12, width - 20];
  const [top, bottom] = [yAxis.label ? 30 : 12, height - (xAxis.label ? 42 : 24)];
  const x = scale(xLow, xHigh, left, right);
  const y = scale(Math.min(yLow, ...yTicks), Math.max(yHigh, ...yTicks), bottom, top);
  const plot = { x, y, left, right, top, bottom };

  const rows = yTicks.flatMap((tick, at) => [
    svg("path", { class: tick === 0 ? "zero" : "rule", d: `M${left} ${y(tick)}H${right}` }),
    svg("text", { x: left - 8, y: y(tick) + 4, "text-anchor": "end" }, yTexts[at]),
  ]);
  const columns = xTicks
    .filter((tick) => tick >= xLow && tick <= xHigh)
    .map((tick) => centred(x(tick), bottom + 18, (xAxis.format ?? number)(tick)));
  return [
    rows,
    columns,
    xAxis.label && centred((left + right) / 2, height - 4, xAxis.label),
    yAxis.label && svg("text", { x: 0, y: 12 }, yAxis.label),
    bands.map((band) => drawBand(band, plot)),
    series.map((line, at) => drawLine(line, at, plot)),
    drawMarks(marks, series, plot),
    pointerLayer(chart, plot, readout),
  ];
}

/** @param {Axis} axis @param {readonly (Point | number[])[]} points @param {0 | 1} side */
function extent(axis, points, side) {
  const values = points.map((point) => point[side]);
  // A long session has more points than a call can take as arguments.
  return [
    axis.min ?? values.reduce((a, b) => Math.min(a, b)),
    axis.max ?? values.reduce((a, b) => Math.max(a, b)),
  ];
}

/** @param {readonly (Point | number[])[]} points @param {Plot} plot */
function trace(points, { x, y }) {
  return `M${points.map((point) => `${x(point[0]).toFixed(1)} ${y(point[1]).toFixed(1)}`).join("L")}`;
}

/** @param {NonNullable<LineChart["bands"]>[number]} band @param {Plot} plot */
function drawBand(band, plot) {
  const edge = [...band.map(([x, low]) => [x, low]), ...band.map(([x, , high]) => [x, high]).reverse()];
  return svg("path", { class: "area series-0", d: `${trace(edge, plot)}Z` });
}

/** @param {Series} line @param {number} at @param {Plot} plot */
function drawLine({ points, dots, area }, at, plot) {
  if (points.length === 0) return null;
  const d = trace(points, plot);
  return svg(
    "g",
    { class: `series-${at % 10}` },
    area && svg("path", { class: "area", d: `${d}V${plot.bottom}H${plot.x(points[0][0])}Z` }),
    svg("path", { class: "line", d }),
    dots && points.map(([x, y]) => svg("circle", { class: "dot", cx: plot.x(x), cy: plot.y(y), r: 4 })),
  );
}

/** @param {LineChart} chart @param {Plot} plot @param {HTMLElement} readout */
function pointerLayer({ series, x: xAxis, y: yAxis }, plot, readout) {
  const cursor = svg("path", { class: "cursor" });
  const detail = (/** @type {Axis} */ axis, /** @type {number} */ value) =>
    (axis.detail ?? axis.format ?? number)(value);

  /** @param {PointerEvent} event */
  function readOff({ offsetX }) {
    const distance = (/** @type {Point} */ point) => Math.abs(plot.x(point[0]) - offsetX);
    const lines = series.flatMap(({ name, points }, at) =>
      points.length
        ? [{ name, at, point: points.reduce((a, b) => (distance(b) < distance(a) ? b : a)) }]
        : [],
    );
    if (lines.length === 0) return;
    const [x, , note] = lines[0].point;
    cursor.setAttribute("d", `M${plot.x(x)} ${plot.top}V${plot.bottom}`);
    readout.classList.toggle("at-left", plot.x(x) > (plot.left + plot.right) / 2);
    const values = lines.map(({ name, at, point }) =>
      h("span", {}, lineKey(at), name, h("b", {}, detail(yAxis, point[1]))),
    );
    fill(readout, h("strong", {}, note ?? detail(xAxis, x)), values);
  }
  function pointerleave() {
    cursor.removeAttribute("d");
    fill(readout);
  }
  const on = { pointermove: readOff, pointerdown: readOff, pointerleave };
  return [cursor, svg("rect", { class: "pointer-layer", width: "100%", height: "100%", on })];
}

/** Named points on a line chart. Each name goes where it crosses no line and no other name, if it can. */

import { svg } from "../ui/dom.js";
import { centred, widestText } from "./frame.js";

/** @import { LineChart, Plot, Series } from "./line-chart.js" */
/** @typedef {{x: number, y: number, half: number}} Place the middle of a name, and half its width */

const TEXT_HEIGHT = 14;
const GAP = 12; // names are bold, and so wider than `widestText` reckons

/** @param {NonNullable<LineChart["marks"]>} marks @param {readonly Series[]} series @param {Plot} plot */
export function drawMarks(marks, series, plot) {
  /** @type {Place[]} */
  const taken = [];
  /** @param {Place} place */
  const isFree = ({ x, y, half }) =>
    y > TEXT_HEIGHT &&
    y < plot.bottom &&
    taken.every(
      (other) => Math.abs(other.y - y) > TEXT_HEIGHT || Math.abs(other.x - x) > half + other.half + GAP,
    );

  return marks.map((mark) => {
    const [cx, cy, half] = [plot.x(mark.x), plot.y(mark.y), widestText([mark.label]) / 2];
    const places = [-16, 18, -32, 34].flatMap((down) =>
      [0, half, -half].map((across) => {
        const x = Math.max(plot.left + half, Math.min(cx + across, plot.right - half));
        return { x, y: cy + down, half };
      }),
    );
    const free = places.filter(isFree);
    const place =
      free.find((one) => !series.some((line) => crosses(line, one, plot))) ?? free[0] ?? places[0];
    taken.push(place);
    return svg(
      "g",
      { class: "mark" },
      svg("circle", { cx, cy, r: 5 }),
      centred(place.x, place.y + 4, mark.label),
    );
  });
}

/** @param {Series} line @param {Place} place @param {Plot} plot */
function crosses({ points }, { x, y, half }, plot) {
  return points.slice(1).some((end, at) => {
    const [x0, y0, x1, y1] = [plot.x(points[at][0]), plot.y(points[at][1]), plot.x(end[0]), plot.y(end[1])];
    const span = [Math.max(x0, x - half), Math.min(x1, x + half)];
    const heights = span.map((across) => y0 + ((y1 - y0) * (across - x0)) / (x1 - x0));
    return (
      span[0] < span[1] &&
      Math.min(...heights) < y + TEXT_HEIGHT / 2 &&
      Math.max(...heights) > y - TEXT_HEIGHT / 2
    );
  });
}

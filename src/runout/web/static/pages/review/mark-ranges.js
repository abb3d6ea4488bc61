/** The ranges at a decision, with what has left them since the hero's last one. */

import { CLASSES, SIDE } from "../../range/classes.js";
import { h } from "../../ui/dom.js";
import { counted, number, percent } from "../../ui/format.js";
import { handOnGrid } from "../shared/hand-grid.js";
import { hint } from "../shared/layout.js";

/** @import { Mark } from "./mark-request.js" */
/** @typedef {Mark["ranges"][number]} MarkRange */

const TRACE = 0.005;

/** @param {readonly Mark[]} marks @param {number} at the step of the decision on show */
export function rangeGrids(marks, at) {
  const mark = marks.find(({ step }) => step === at);
  if (!mark?.ranges.length) return null;
  const before = marks.findLast(({ step, ranges }) => step < at && ranges.length > 0);
  const earlier = (/** @type {MarkRange} */ { name }) => before?.ranges.find((each) => each.name === name);
  const grids = mark.ranges.map((range) => grid(range, earlier(range), range.hero ? mark.cards : null));
  const own = handOnGrid(mark.cards ?? "").cell?.name;
  const isAbsent = own && (mark.ranges[0].grid[own] ?? 0) < TRACE;
  return [
    h("div", { class: "mark-ranges" }, grids),
    hint(
      "Green is what the solution holds after this betting.",
      mark.ranges.some(earlier) && " Grey is what has left since your last decision.",
      isAbsent && ` The solution hardly ever gets here with ${own}, but your hand is marked all the same.`,
    ),
  ];
}

/** @param {MarkRange} range @param {MarkRange | undefined} before @param {string | null} cards to point out */
function grid(range, before, cards) {
  const own = handOnGrid(cards ?? "").cell;
  const cells = CLASSES.map((cell) => {
    const [now, was] = [range.grid[cell.name] ?? 0, before?.grid[cell.name] ?? 0];
    const vars = { "--now": now, "--was": Math.max(now, was) };
    const title = `${cell.name}: ${percent(now, 0)}`;
    const look = cell === own ? "own" : now < TRACE ? "absent" : null;
    return h("span", { class: look, title, vars, "data-hand": cell.name });
  });
  const who = range.hero ? `You, ${range.position}` : range.position;
  const size = counted(Number(range.combos.toFixed(range.combos < 10 ? 1 : 0)), "combo");
  const narrowed = before && Math.round(before.combos) > Math.round(range.combos);
  return h(
    "figure",
    {},
    h("figcaption", {}, h("b", {}, who), ` ${size}`, narrowed && `, from ${number(before.combos, 0)}`),
    h("div", { role: "img", "aria-label": `${who}: ${size}`, vars: { "--side": SIDE } }, cells),
  );
}

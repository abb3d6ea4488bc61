/**
 * The pieces that pages are made of. Layout classes (css/blocks.css): `halves`, `stack`, `row`,
 * `fields` (a grid of fields; `wide` spans it) and `stats`.
 */

import { withTerms } from "../glossary/term.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { asSentences } from "./sentences.js";

/** @import { Child } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
/** @typedef {"good" | "bad" | "warn" | "neutral"} Tone */

/**
 * A card with a heading. `aside` sits at the heading's right.
 * @param {string | {title: string, aside: Child}} heading
 * @param {...Child} children
 */
export function panel(heading, ...children) {
  const { title, aside } = typeof heading === "string" ? { title: heading, aside: null } : heading;
  const head = h("div", { class: "panel-head" }, h("h2", {}, title), aside);
  return h("section", { class: "panel" }, head, ...children);
}

/**
 * A section that opens on a press. `Form.foldOut` also keeps its state in the link.
 * @param {string} title
 * @param {...Child} children
 */
export function foldOut(title, ...children) {
  const body = h("div", { class: "stack" }, ...children);
  return h("details", { class: "fold-out" }, h("summary", {}, title), body);
}

/**
 * A figure with its name. Put several in an element of class `stats`.
 * @param {string} label
 * @param {Child} value
 * @param {{note?: Child, tone?: Tone, large?: boolean}} [options]
 */
export function stat(label, value, { note, tone = "neutral", large = false } = {}) {
  return h(
    "div",
    { class: `stat ${tone}${large ? " large" : ""}`, role: "group", "aria-label": label },
    h("span", { class: "stat-label" }, withTerms(label)),
    h("strong", { class: "stat-value" }, value),
    note && h("span", { class: "stat-note" }, note),
  );
}

/**
 * A word or two in a pill, such as a verdict.
 * @param {Child} text
 * @param {Tone} [tone]
 * @param {IconName} [name]
 */
export function badge(text, tone = "neutral", name) {
  return h("span", { class: `badge ${tone}` }, name && icon(name), text);
}

/** @type {Record<Tone, IconName>} */
const TONE_ICONS = { good: "check", bad: "alert", warn: "info", neutral: "info" };

/**
 * A sentence that stands out: a conclusion, a notice or an error. One of the library's messages, given alone,
 * is written out as sentences.
 * @param {Tone} tone
 * @param {...Child} children
 */
export function callout(tone, ...children) {
  const [first] = children;
  const body = children.length === 1 && typeof first === "string" ? [asSentences(first)] : children;
  return h("div", { class: `callout ${tone}` }, icon(TONE_ICONS[tone]), h("div", {}, ...body));
}

const MOST_FIGURES_ON_A_LINE = 8;

/**
 * A table whose first column names the rows. Other columns align right, unless listed in `left`.
 * It scrolls sideways where it does not fit.
 * @param {object} table
 * @param {string} table.label read out, not shown
 * @param {readonly Child[]} table.columns
 * @param {readonly (readonly Child[])[]} table.rows
 * @param {number} [table.current] the row to mark, such as the user's own bet size
 * @param {readonly number[]} [table.left]
 * @param {boolean} [table.twoLines] where it is narrow, each row has its name on a line above its figures
 */
export function dataTable({ label, columns, rows, current, left = [], twoLines = false }) {
  const align = (/** @type {number} */ at) => (at === 0 || left.includes(at) ? null : "figure");
  const head = columns.map((name, at) => h("th", { scope: "col", class: align(at) }, name));
  const body = rows.map((cells, row) =>
    h(
      "tr",
      { "aria-current": row === current ? "true" : null },
      cells.map((cell, at) => (at ? h("td", { class: align(at) }, cell) : h("th", { scope: "row" }, cell))),
    ),
  );
  const table = h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, body));
  const figures = columns.length - 1;
  const vars = { "--figures": Math.ceil(figures / Math.ceil(figures / MOST_FIGURES_ON_A_LINE)) };
  const kind = twoLines ? "data-table two-lines" : "data-table";
  return h("div", { class: kind, role: "group", "aria-label": label, tabindex: 0, vars }, table);
}

/**
 * A thin bar filled to a fraction. It is decoration: show the figure beside it.
 * @param {number} fraction
 */
export function meter(fraction) {
  return h("span", { class: "meter", "aria-hidden": true, vars: { "--filled": fraction } });
}

/**
 * A short guide: lists of points under headings, side by side.
 * @param {Record<string, readonly Child[]>} sections
 */
export function guide(sections) {
  const linked = new Set();
  const parts = Object.entries(sections).map(([title, points]) => {
    const items = points.map((point) =>
      h("li", {}, typeof point === "string" ? withTerms(point, linked) : point),
    );
    return h("div", {}, h("h3", {}, title), h("ul", {}, items));
  });
  return panel("Guide", h("div", { class: "guide" }, parts));
}

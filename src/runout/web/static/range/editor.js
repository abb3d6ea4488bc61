/** The range editor: grid, brush, sliders and text, kept in step. */

import { sliderField, textField } from "../forms/fields.js";
import { callout } from "../ui/blocks.js";
import { button, iconButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { counted, percent } from "../ui/format.js";
import { Brush } from "./brush.js";
import { Draft } from "./draft.js";
import { rangeGrid } from "./grid.js";
import { savedRanges } from "./saved-list.js";
import { listenForStrokes } from "./strokes.js";
import { suitsStrip } from "./suits.js";

/** @import { OnChange } from "../forms/fields.js" */
/** @import { Overlay } from "./grid.js" */

const KEY_HINTS = "Shift-click for “and better”. Or use the arrows and Space; Shift with an arrow paints on.";

/**
 * A `Field` that can also show figures on its grid.
 * @param {OnChange} onChange
 * @param {HTMLElement} [legend] goes under the grid
 */
export function rangeEditor(onChange, legend) {
  const draft = new Draft(onChange, draw);
  const brush = new Brush(draft);
  const grid = rangeGrid();
  const suits = suitsStrip((combo) => brush.toggle(combo));
  /** @type {Overlay} */
  let overlay = {};
  let pageError = "";

  const text = textField(
    { label: "Range text", rows: 3, placeholder: "Paint, type or paste a range" },
    (value) => draft.write(value, "keys"),
  );
  const top = sliderField(
    { label: "Top % of hands", min: 0, max: 100, format: (value) => `${value}%` },
    (value) => draft.rewrite(value === "0" ? "" : `top ${value}%`, "slider"),
  );
  const size = h("strong", { class: "range-total", role: "status" });
  const notices = h("div", { class: "messages", "aria-live": "polite" });
  const undo = iconButton("undo", "Undo", () => draft.undo());
  const redo = iconButton("redo", "Redo", () => draft.redo());
  const clear = button("Clear", () => draft.write(""), { look: "quiet" });
  const saved = savedRanges(draft);

  /** @type {typeof draft.reading | null} */
  let described = null;
  function draw() {
    grid.draw(draft.weights, overlay, brush.current);
    suits.draw(draft.weights, overlay, brush.current);
    text.show(draft.text);
    text.setError(draft.error || pageError);
    undo.ariaDisabled = String(draft.past.length === 0);
    redo.ariaDisabled = String(draft.future.length === 0);
    if (draft.reading === described) return;
    described = draft.reading;
    const { combos = 0, share = 0, notices: notes = [] } = described ?? {};
    fill(size, described || !draft.text ? `${counted(combos, "combo")} · ${percent(share)}` : "–");
    notices.replaceChildren(...notes.map((notice) => callout("warn", notice)));
    if (!top.element.matches(":focus-within, :active")) top.show(String(Math.round(share * 100)));
  }

  /** @param {KeyboardEvent} event */
  function keydown(event) {
    const isText = event.target instanceof Element && event.target.matches(".input");
    const key = event.key.toLowerCase();
    if (isText || !(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) draft.redo();
    else draft.undo();
  }

  listenForStrokes(grid.element, grid.buttons, brush);
  draw();
  const head = h("div", { class: "row spread" }, size, h("div", { class: "row tight" }, undo, redo, clear));
  const hint = h(
    "p",
    { class: "hint" },
    "Drag to paint or rub out. ",
    h("span", { class: "key-hints" }, KEY_HINTS),
  );
  const canvas = h("div", { class: "editor-canvas" }, head, grid.element, legend, hint);
  const brushes = h(
    "div",
    { class: "editor-brush" },
    brush.modeField.element,
    brush.weightField.element,
    top.element,
  );
  const tools = h("div", { class: "stack" }, brushes, suits.element, text.element, notices, saved);
  return {
    element: h("div", { class: "range-editor", on: { keydown } }, canvas, tools),
    draft,
    show: (/** @type {string} */ value) => draft.show(value),
    setError(message = "") {
      pageError = message;
      text.setError(draft.error || pageError);
    },
    /** @param {Overlay} change */
    decorate(change) {
      overlay = { ...overlay, ...change };
      draw();
    },
  };
}

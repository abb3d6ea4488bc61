/** The range editor: grid, brush, sliders and text, kept in step. */

import { sliderField, textField } from "../forms/fields.js";
import { callout } from "../ui/blocks.js";
import { button, iconButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { counted, number, percent } from "../ui/format.js";
import { noticeList } from "../ui/notices.js";
import { isTextBox, undoKey } from "../ui/presses.js";
import { Brush } from "./brush.js";
import { Draft } from "./draft.js";
import { rangeGrid } from "./grid.js";
import { savedRanges } from "./saved-list.js";
import { starterRanges } from "./starters.js";
import { listenForStrokes } from "./strokes.js";
import { suitsStrip } from "./suits.js";

/** @import { OnChange } from "../forms/fields.js" */
/** @import { Overlay } from "./grid.js" */

const TOUCH_HINTS = "Tap or drag sideways to paint or rub out. To drag up or down, hold first.";
const KEY_HINTS =
  "Drag to paint or rub out. Shift-click for “and better”. Or use the arrows and Space; Shift with an arrow paints on.";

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
  // The text and its messages are often below the window.
  const showText = () => text.element.scrollIntoView({ block: "center" });
  const toNotices = iconButton("info", "See how the text was read", showText);
  toNotices.classList.add("warn");
  const unreadable = callout(
    "neutral",
    "The text cannot be read, so there is no grid to paint. ",
    button("Show the text", showText),
  );
  const undo = iconButton("undo", "Undo", () => draft.undo());
  const redo = iconButton("redo", "Redo", () => draft.redo());
  const clear = button("Clear", () => draft.write(""), { look: "quiet" });
  const starters = starterRanges((name) => {
    draft.write(name);
    grid.element.scrollIntoView({ block: "nearest" });
  });
  const saved = savedRanges(draft);

  /** @type {typeof draft.reading | null} */
  let described = null;
  function draw() {
    grid.draw(draft.weights, overlay, brush.current);
    suits.draw(draft.weights, overlay, brush.current);
    grid.element.inert = suits.element.inert = draft.stale && Boolean(draft.error);
    grid.element.classList.toggle("stale", draft.stale);
    unreadable.hidden = !grid.element.inert;
    text.show(draft.text);
    text.setError(draft.error || pageError);
    undo.ariaDisabled = String(draft.past.length === 0);
    redo.ariaDisabled = String(draft.future.length === 0);
    const total = sizeOf(draft, overlay.live);
    if (total !== size.textContent) fill(size, total);
    if (draft.reading === described) return;
    described = draft.reading;
    const { share = 0, notices: notes = [] } = described ?? {};
    toNotices.hidden = notes.length === 0;
    fill(notices, noticeList(notes));
    if (!top.element.matches(":focus-within, :active")) top.show(String(Math.round(share * 100)));
  }

  /** Its owner calls this for every key, wherever the focus is. @param {KeyboardEvent} event */
  function onKey(event) {
    const step = undoKey(event);
    const { target } = event;
    const ownText = target instanceof Node && text.element.contains(target);
    // The browser can undo typing, but knows nothing of the other steps.
    if (!step || (isTextBox(target) && (!ownText || draft.tool === "keys"))) return;
    event.preventDefault();
    draft[step]();
  }

  listenForStrokes(grid.element, grid.buttons, brush);
  draw();
  const head = h(
    "div",
    { class: "editor-head" },
    size,
    h("div", { class: "row tight" }, toNotices, undo, redo, clear),
  );
  const hint = h(
    "p",
    { class: "hint" },
    h("span", { class: "key-hints" }, KEY_HINTS),
    h("span", { class: "touch-hints" }, TOUCH_HINTS),
  );
  const canvas = h(
    "div",
    { class: "editor-canvas" },
    head,
    h("div", { class: "grid-frame" }, grid.element, unreadable),
    legend,
    hint,
  );
  const brushes = h(
    "div",
    { class: "editor-brush" },
    brush.modeField.element,
    brush.weightField.element,
    top.element,
  );
  const tools = h("div", { class: "stack" }, brushes, suits.element, text.element, notices, starters, saved);
  return {
    element: h("div", { class: "range-editor" }, canvas, tools),
    onKey,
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

/** @param {Draft} draft @param {number} [live] */
function sizeOf({ reading, text }, live) {
  if (!reading && text) return "–";
  const { combos = 0, share = 0 } = reading ?? {};
  const blocked = live !== undefined && number(live) !== number(combos);
  return `${blocked ? `${number(live)} live of ` : ""}${counted(combos, "combo")} · ${percent(share)}`;
}

import { cardRow } from "../cards/card.js";
import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { rangeEditor } from "./editor.js";

/**
 * Open the range editor over the page. Every change applies at once.
 * @param {string} owner whose range it is
 * @param {{text: string, cards: readonly string[]}} held what the owner holds now
 * @param {import("../forms/fields.js").OnChange} onChange
 */
export function editRange(owner, { text, cards }, onChange) {
  // A known hand is no start for a range, so the grid opens empty, and while it is empty the hand stays.
  const known = cards.length > 0;
  const editor = rangeEditor((range, options) => onChange(known && !range.trim() ? text : range, options));
  editor.show(known ? "" : text);
  const kept = h(
    "span",
    { class: "muted" },
    known && ["With nothing painted, the hand stays ", cardRow(cards)],
  );
  const done = button("Done", () => dialog.close(), { look: "primary" });
  const foot = h("div", { class: "row spread" }, kept, done);
  const dialog = openDialog({ title: `${owner}: range`, class: "editor-dialog" }, editor.element, foot);
  // On the document, as the focus falls out of the dialog when the button that held it goes.
  document.addEventListener("keydown", editor.onKey);
  dialog.addEventListener("close", () => document.removeEventListener("keydown", editor.onKey));
}

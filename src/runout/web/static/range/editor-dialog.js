import { button } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { rangeEditor } from "./editor.js";

/**
 * Open the range editor over the page. Every change applies at once.
 * @param {string} owner whose range it is
 * @param {string} text
 * @param {import("../forms/fields.js").OnChange} onChange
 */
export function editRange(owner, text, onChange) {
  const editor = rangeEditor(onChange);
  editor.show(text);
  const done = button("Done", () => dialog.close(), { look: "primary" });
  const foot = h("div", { class: "row end" }, done);
  const dialog = openDialog({ title: `${owner}: range`, class: "editor-dialog" }, editor.element, foot);
}

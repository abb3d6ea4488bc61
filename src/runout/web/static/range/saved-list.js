/** Saving, loading, exporting and importing named ranges. */

import { ServerGone } from "../api/client.js";
import { readRange } from "../api/readings.js";
import { textField } from "../forms/fields.js";
import { storageControls } from "../storage/controls.js";
import { StorageProblem } from "../storage/stored-list.js";
import { callout, foldOut } from "../ui/blocks.js";
import { button, iconButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { counted } from "../ui/format.js";
import { loadRemoved, merge, saved, storeRemoved } from "./saved-store.js";

/** @import { RemovedRange, SavedRange } from "./saved-store.js" */

/** @param {import("./draft.js").Draft} draft */
export function savedRanges(draft) {
  const list = h("ul", { class: "saved-ranges", "aria-label": "Saved ranges" });
  const { buttons, outcome, attempt } = storageControls({ exportFile, importFile, draw });
  const restorable = h("ul", { class: "restorable", "aria-label": "Ranges to restore" });
  const forget = button("Forget these for good", () => attempt("Not done", forgetRemoved), { look: "quiet" });
  const bin = h("div", { hidden: true }, restorable, forget);
  const saveButton = h("button", { type: "submit", class: "button" });
  /** @type {SavedRange[]} */
  let listed = [];
  let name = "";
  const nameField = textField({ label: "Name", placeholder: "Button open" }, setName);

  /** @param {string} value */
  function setName(value) {
    name = value.trim();
    fill(saveButton, listed.some((range) => range.name === name) ? "Save over it" : "Save");
  }

  async function save() {
    const range = { name, text: draft.newest };
    if (!range.name) throw new StorageProblem("give the range a name");
    if (!range.text.trim()) throw new StorageProblem("the range is empty");
    const { text: shortest } = await readRange(range.text);
    // A stroke may still be spelled out.
    put(range.text === draft.text ? range : { ...range, text: shortest });
    return `Saved “${range.name}”.`;
  }

  /** @param {SavedRange} range */
  function item(range) {
    function load() {
      draft.write(range.text);
      nameField.show(range.name);
      setName(range.name);
    }
    const remove = iconButton("close", `Delete ${range.name}`, () =>
      attempt("Not deleted", () => erase(range.name)),
    );
    return h("li", {}, button(range.name, load, { look: "quiet" }), remove);
  }

  /** @param {RemovedRange} range */
  function restorableItem(range) {
    const words = h(
      "span",
      { title: range.text },
      `${range.replaced ? "Saved over" : "Deleted"} “${range.name}”: ${range.text}`,
    );
    return h(
      "li",
      {},
      words,
      button("Restore it", () => attempt("Not restored", () => restore(range)), { look: "quiet" }),
    );
  }

  function draw() {
    const removed = loadRemoved();
    bin.hidden = removed.length === 0;
    fill(restorable, removed.map(restorableItem));
    try {
      listed = saved.load();
      fill(list, listed.map(item));
      setName(name);
    } catch (error) {
      if (!(error instanceof StorageProblem)) throw error;
      const reset = button("Export it and start a new list", () => attempt("Not done", startAfresh));
      fill(list);
      fill(outcome, callout("bad", `Saved ranges are left untouched: ${error.message}. `, reset));
    }
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    attempt("Not saved", save);
  }
  const element = foldOut(
    "Saved ranges",
    list,
    h("form", { class: "save-range", on: { submit } }, nameField.element, saveButton),
    outcome,
    h("div", { class: "row" }, buttons),
    bin,
  );
  element.addEventListener("toggle", draw);
  setName("");
  return element;
}

/** Store a range under its name. Whatever it replaces can be restored. @param {SavedRange} range */
function put(range) {
  const ranges = saved.load();
  const old = ranges.find((other) => other.name === range.name);
  saved.store(old ? ranges.map((other) => (other === old ? range : other)) : [...ranges, range]);
  if (old && old.text !== range.text) storeRemoved([{ ...old, replaced: true }, ...loadRemoved()]);
}

/** @param {string} name */
function erase(name) {
  const ranges = saved.load();
  const range = ranges.find((other) => other.name === name);
  saved.store(ranges.filter((other) => other !== range));
  if (range) storeRemoved([range, ...loadRemoved()]);
  return null;
}

/** @param {RemovedRange} removed */
function restore({ replaced, ...range }) {
  let { name } = range;
  if (replaced) put(range);
  else {
    // Another range may have taken the name since.
    const kept = saved.load();
    const all = merge(kept, [range]);
    saved.store(all);
    name = all[kept.length]?.name ?? name;
  }
  storeRemoved(loadRemoved().filter((other) => other.name !== range.name || other.text !== range.text));
  return `Restored “${name}”.`;
}

function forgetRemoved() {
  storeRemoved([]);
  return null;
}

function exportFile() {
  saved.download();
  return "Your ranges are in your downloads.";
}

function startAfresh() {
  exportFile();
  saved.store([]);
  return "The old list is in your downloads.";
}

/** All of the file comes in, or none of it. @param {File} file */
async function importFile(file) {
  const incoming = await saved.read(file);
  for (const { name, text } of incoming) {
    await readRange(text).catch((refusal) => {
      throw refusal instanceof ServerGone ? refusal : new StorageProblem(`in “${name}”, ${refusal.message}`);
    });
  }
  const kept = saved.load();
  const all = merge(kept, incoming);
  saved.store(all);
  return `Imported ${counted(all.length - kept.length, "new range")}.`;
}

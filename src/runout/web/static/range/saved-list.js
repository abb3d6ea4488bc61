/** Saving, loading, exporting and importing named ranges. */

import { Refusal, ServerGone } from "../api/client.js";
import { readRange } from "../api/readings.js";
import { textField } from "../forms/fields.js";
import { callout, foldOut } from "../ui/blocks.js";
import { button, iconButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { counted } from "../ui/format.js";
import {
  decode,
  loadRanges,
  loadRemoved,
  merge,
  StorageProblem,
  storedText,
  storeRanges,
  storeRemoved,
} from "./saved-store.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { RemovedRange, SavedRange } from "./saved-store.js" */

// Browsers keep about this much for a site.
const LARGEST_FILE_BYTES = 5_000_000;

/** @param {import("./draft.js").Draft} draft */
export function savedRanges(draft) {
  const list = h("ul", { class: "saved-ranges", "aria-label": "Saved ranges" });
  const outcome = h("div", { class: "messages", role: "status" });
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

  /**
   * Each action reads storage afresh, as another tab may have changed it.
   * @param {string} failure opens the message if the action fails
   * @param {() => Child | Promise<Child>} action returns what to say
   */
  async function attempt(failure, action) {
    try {
      const message = await action();
      fill(outcome, message && callout("good", message));
    } catch (error) {
      if (!(error instanceof StorageProblem || error instanceof Refusal)) throw error;
      fill(outcome, callout("bad", `${failure}: ${error.message}.`));
    }
    draw();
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
      listed = loadRanges();
      fill(list, listed.map(item));
      setName(name);
    } catch (error) {
      if (!(error instanceof StorageProblem)) throw error;
      const reset = button("Export it and start a new list", () => attempt("Not done", startAfresh));
      fill(list);
      fill(outcome, callout("bad", `Saved ranges are left untouched: ${error.message}. `, reset));
    }
  }

  const chooser = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  chooser.addEventListener("change", () => {
    const file = chooser.files?.[0];
    if (file) attempt("Nothing was imported", () => importFile(file));
    chooser.value = "";
  });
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
    h(
      "div",
      { class: "row" },
      button("Export", () => attempt("Not exported", exportFile), { icon: "download" }),
      button("Import", () => chooser.click(), { icon: "upload" }),
      chooser,
    ),
    bin,
  );
  element.addEventListener("toggle", draw);
  setName("");
  return element;
}

/** Store a range under its name. Whatever it replaces can be restored. @param {SavedRange} range */
function put(range) {
  const ranges = loadRanges();
  const old = ranges.find((other) => other.name === range.name);
  storeRanges(old ? ranges.map((other) => (other === old ? range : other)) : [...ranges, range]);
  if (old && old.text !== range.text) storeRemoved([{ ...old, replaced: true }, ...loadRemoved()]);
}

/** @param {string} name */
function erase(name) {
  const ranges = loadRanges();
  const range = ranges.find((other) => other.name === name);
  storeRanges(ranges.filter((other) => other !== range));
  if (range) storeRemoved([range, ...loadRemoved()]);
  return null;
}

/** @param {RemovedRange} removed */
function restore({ replaced, ...range }) {
  let { name } = range;
  if (replaced) put(range);
  else {
    // Another range may have taken the name since.
    const kept = loadRanges();
    const all = merge(kept, [range]);
    storeRanges(all);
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
  download("runout-ranges.json", new Blob([storedText()], { type: "application/json" }));
  return null;
}

function startAfresh() {
  exportFile();
  storeRanges([]);
  return "The old list is in your downloads.";
}

/** All of the file comes in, or none of it. @param {File} file */
async function importFile(file) {
  if (file.size > LARGEST_FILE_BYTES) throw new StorageProblem(`${file.name} is over the limit of 5 MB`);
  const incoming = decode(await file.text(), file.name);
  for (const { name, text } of incoming) {
    await readRange(text).catch((refusal) => {
      throw refusal instanceof ServerGone ? refusal : new StorageProblem(`in “${name}”, ${refusal.message}`);
    });
  }
  const kept = loadRanges();
  const all = merge(kept, incoming);
  storeRanges(all);
  return `Imported ${counted(all.length - kept.length, "new range")}.`;
}

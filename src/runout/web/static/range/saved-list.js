/** Saving, loading, exporting and importing named ranges. */

import { Refusal, ServerGone } from "../api/client.js";
import { readRange } from "../api/readings.js";
import { textField } from "../forms/fields.js";
import { callout, foldOut } from "../ui/blocks.js";
import { button, iconButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { counted } from "../ui/format.js";
import { decode, loadRanges, merge, StorageProblem, storedText, storeRanges } from "./saved-store.js";

/** @import { Child } from "../ui/dom.js" */
/** @import { SavedRange } from "./saved-store.js" */

// Browsers keep about this much for a site.
const LARGEST_FILE_BYTES = 5_000_000;

/** @param {import("./draft.js").Draft} draft */
export function savedRanges(draft) {
  const list = h("ul", { class: "saved-ranges", "aria-label": "Saved ranges" });
  const outcome = h("div", { class: "messages", role: "status" });
  let name = "";
  const nameField = textField({ label: "Name", placeholder: "Button open" }, (value) => {
    name = value.trim();
  });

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

  /** Offers to put back a range that was replaced or deleted. @param {SavedRange} range */
  function restoreButton(range) {
    const restore = () => {
      storeRanges(merge(loadRanges(), [range]));
      return `Restored “${range.name}”.`;
    };
    return button("Restore it", () => attempt("Not restored", restore), { look: "quiet" });
  }

  async function save() {
    const range = { name, text: draft.text };
    if (!range.name) throw new StorageProblem("give the range a name");
    if (!range.text.trim()) throw new StorageProblem("the range is empty");
    await readRange(range.text);
    const ranges = loadRanges();
    const old = ranges.find((other) => other.name === range.name);
    storeRanges(old ? ranges.map((other) => (other === old ? range : other)) : [...ranges, range]);
    if (!old || old.text === range.text) return `Saved “${range.name}”.`;
    return [`Saved over the old “${range.name}”. `, restoreButton(old)];
  }

  /** @param {SavedRange} range */
  function item(range) {
    const remove = () => {
      storeRanges(loadRanges().filter((other) => other.name !== range.name));
      return [`Deleted “${range.name}”. `, restoreButton(range)];
    };
    const load = button(range.name, () => draft.write(range.text), { look: "quiet" });
    return h(
      "li",
      {},
      load,
      iconButton("close", `Delete ${range.name}`, () => attempt("Not deleted", remove)),
    );
  }

  function draw() {
    try {
      fill(list, loadRanges().map(item));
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
  const saveButton = h("button", { type: "submit", class: "button" }, "Save");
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
  );
  element.addEventListener("toggle", draw);
  return element;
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

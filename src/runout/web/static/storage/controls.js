/** Export and Import for a stored list, and the line that says how a change to it went. */

import { Refusal } from "../api/client.js";
import { callout } from "../ui/blocks.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { StorageProblem } from "./stored-list.js";

/** @typedef {string | null} Report what to say of a change that went well */

/** @param {{exportFile: () => Report, importFile: (file: File) => Promise<Report>, draw: () => void}} list */
export function storageControls({ exportFile, importFile, draw }) {
  const outcome = h("div", { class: "messages", role: "status" });

  /** @param {string} failure opens the message if the action fails @param {() => Report | Promise<Report>} action */
  async function attempt(failure, action) {
    try {
      const report = await action();
      fill(outcome, report && callout("good", report));
    } catch (error) {
      if (!(error instanceof StorageProblem || error instanceof Refusal)) throw error;
      fill(outcome, callout("bad", `${failure}: ${error.message}.`));
    }
    draw();
  }

  const chooser = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  chooser.addEventListener("change", () => {
    for (const file of chooser.files ?? []) attempt("Nothing was imported", () => importFile(file));
    chooser.value = "";
  });
  const buttons = [
    button("Export", () => attempt("Not exported", exportFile), { icon: "download" }),
    button("Import", () => chooser.click(), { icon: "upload" }),
    chooser,
  ];
  return { buttons, outcome, attempt };
}

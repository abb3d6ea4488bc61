/** Adding results to the database, exporting them, and deleting them so that it can be undone. */

import { post, Refusal } from "../../api/client.js";
import { onDevice } from "../../api/transport.js";
import { callout } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { counted, number } from "../../ui/format.js";
import { asSentences } from "../../ui/sentences.js";
import { hint, row } from "../shared/layout.js";
import { inParts } from "../shared/upload-parts.js";
import { droppedFiles, looseFiles, uploadOf } from "../shared/uploads.js";
import { enterResult } from "./entering.js";
import { skipList } from "./report.js";

/** @import { Answer, Arguments } from "../../api/client.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Upload } from "../shared/upload-parts.js" */
/** @import { ResultsPage } from "./state.js" */

const PLACE = onDevice ? "in this browser" : "on this computer";

export class Keeping {
  #status = h("p", { class: "hint" });
  #news = h("div", { class: "news", role: "status" });
  #manage = row();
  #page;
  #changed;

  /** @param {ResultsPage} page @param {() => void} changed asks for the results again */
  constructor(page, changed) {
    this.#page = page;
    this.#changed = changed;
    const input = h("input", { type: "file", multiple: true, hidden: true });
    input.addEventListener("change", () => {
      this.#import(looseFiles(input.files ?? []));
      input.value = "";
    });
    const enter = () =>
      enterResult(({ currency }) => {
        page.set({ currency });
        this.#attempt(async () => "The result is added.");
      });
    const adders = row(
      button("Import files", () => input.click(), { icon: "upload", look: "primary" }),
      button("Enter a result", enter),
    );
    const parts = [h("div", { class: "row spread" }, adders, this.#manage), this.#status, this.#news, input];
    this.element = h("section", { class: "panel stack", "aria-label": "Your results" }, parts);

    // The whole window takes the drop: a near miss would make the browser open the file instead.
    const onDrag = async (/** @type {DragEvent} */ event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") this.#import(await droppedFiles(event.dataTransfer));
    };
    for (const type of /** @type {const} */ (["dragover", "drop"])) {
      addEventListener(type, onDrag, { signal: page.signal });
    }
  }

  /** @param {Answer<"kept-hands">} kept */
  show({ summaries, deletions }) {
    const last = deletions.findLast((deletion) => deletion.summaries > 0);
    const quiet = /** @type {const} */ ({ look: "quiet" });
    fill(
      this.#status,
      `Choose or drop tournament summaries, a CSV file or a workbook. They are kept ${PLACE}, with any hands among them.`,
    );
    this.#status.hidden = summaries > 0;
    fill(
      this.#manage,
      last && button(`Undo: restore ${counted(last.summaries, "result")}`, () => this.#restore(last.number)),
      summaries > 0 && button("Export", () => this.#export(), { ...quiet, icon: "download" }),
      summaries > 0 && button("Delete all…", () => this.#confirm(summaries), quiet),
    );
  }

  /** @param {Arguments<"delete">} which */
  remove(which) {
    this.#attempt(async () => {
      const { summaries_deleted: count } = await post("delete", { ...which, tournaments: true });
      this.#page.set({ site: "", id: "" });
      return `${counted(count, "result")} deleted.`;
    });
  }

  /** @param {string} hero */
  remember(hero) {
    this.#attempt(async () => {
      const { notices } = await post("import", { hero });
      return notices.length ? asSentences(notices.join("; ")) : `${hero} is remembered as the hero.`;
    });
  }

  /** @param {number} count */
  #confirm(count) {
    const sure = button(`Delete ${counted(count, "result")}`, () => this.remove({ all: true }));
    const warning = h(
      "p",
      {},
      "You can undo this afterwards. Your hands and your own files are not touched.",
    );
    fill(this.#news, callout("warn", warning, sure));
  }

  /** @param {number} deletion */
  #restore(deletion) {
    this.#attempt(async () => {
      const { restored, summaries_restored: count } = await post("restore", { deletion });
      return `${counted(count, "result")}${restored ? ` and ${counted(restored, "hand")}` : ""} restored.`;
    });
  }

  #export() {
    this.#attempt(async () => {
      const { base64 } = await post("export", { tournaments: true });
      download("results.zip", new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      return "Your results are exported.";
    });
  }

  /** A part that is refused stops no other. @param {Upload[]} files */
  #import(files) {
    if (files.length === 0) return;
    this.#attempt(async () => {
      const parts = await inParts(files);
      let [results, hands] = [0, 0];
      /** @type {Answer<"import">["skipped"]} */
      const skipped = [];
      const notices = [];
      for (const [at, part] of parts.entries()) {
        fill(
          this.#news,
          hint(
            parts.length > 1 ? `Importing part ${number(at + 1)} of ${number(parts.length)}…` : "Importing…",
          ),
        );
        try {
          const answer = await post("import", await uploadOf(part));
          results += answer.summaries_added;
          hands += answer.added;
          skipped.push(...answer.skipped);
          notices.push(...answer.notices);
        } catch (error) {
          if (parts.length === 1 || !(error instanceof Refusal && error.field === "files")) throw error;
          notices.push(error.message);
        }
      }
      return [
        `${counted(results, "result")}${hands ? ` and ${counted(hands, "hand")}` : ""} added.`,
        notices.map((notice) => ` ${asSentences(notice)}`),
        skipped.length > 0 && [` ${number(skipped.length)} skipped:`, skipList(skipped)],
      ];
    });
  }

  /** @param {() => Promise<Child>} work returns what to tell the player */
  async #attempt(work) {
    try {
      fill(this.#news, callout("neutral", await work()));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      fill(this.#news, callout("bad", error.message));
    }
    if (!this.#page.signal.aborted) this.#changed();
  }
}

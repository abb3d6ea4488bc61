/** Solves that outlast the page: those kept in the data folder, and solution files. */

import { latest, post, Refusal } from "../../api/client.js";
import { textControl } from "../../forms/fields.js";
import { callout } from "../../ui/blocks.js";
import { button, iconButton } from "../../ui/buttons.js";
import { openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { number } from "../../ui/format.js";
import { hint, row } from "../shared/layout.js";
import { openFile, saveFile } from "./files.js";

/** @import { Solved } from "./solution.js" */
/** @import { SolverPage, Spot } from "./state.js" */
/** @typedef {import("../../api/client.js").Answer<"solve-list">["solves"][number]} Listing */

const NOT_KEPT = "Solves are not being kept";

/** @param {SolverPage} page @param {(spot: Spot) => void} show opens a spot whose solve is in memory, or kept */
export function keptSolves(page, show) {
  /** Says why, once keeping has failed. */
  const note = h("p", { class: "hint", hidden: true });
  const save = button("Save", () => solved && saveDialog(solved), { icon: "download" });
  const tools = row(button("Open", openList, { icon: "upload" }), save);
  /** @type {Solved | undefined} */
  let solved;
  let barred = false;

  /** The page solves all the same. @param {unknown} error */
  function sayWhy(error) {
    if (page.signal.aborted) return;
    if (!(error instanceof Refusal)) throw error;
    barred = error.field === "token";
    note.hidden = false;
    fill(note, `${barred ? NOT_KEPT : "This solve is not kept"}: ${error.message}.`);
  }

  /** @param {Spot} spot @param {AbortSignal} signal */
  async function fetch(spot, signal) {
    try {
      return !barred && (await post("solve-fetch", { spot }, signal)).found;
    } catch (error) {
      signal.throwIfAborted();
      sayWhy(error);
      return false;
    }
  }

  /** It goes on if the player leaves the page. @param {Spot} spot */
  function keep(spot) {
    if (!barred) post("solve-keep", { spot }).then(() => note.toggleAttribute("hidden", true), sayWhy);
  }

  /** @param {Solved} solved */
  function saveDialog({ spot }) {
    const { messages, attempt } = dialogWork(page);
    const { control } = textControl({ placeholder: "Named by its spot" }, () => {});
    const rename = () =>
      attempt("Saving…", async (signal) => {
        const { name } = await post("solve-keep", { spot, name: control.value.trim() || undefined }, signal);
        return `Kept as “${name}”. It is listed under Open.`;
      });
    const toFile = () =>
      attempt("Writing the file…", async (signal) => {
        return `Downloaded as ${await saveFile(spot, signal)}.`;
      });
    control.addEventListener(
      "keydown",
      (event) => /** @type {KeyboardEvent} */ (event).key === "Enter" && rename(),
    );
    openDialog(
      { title: "Save this solve", class: "solves-dialog" },
      h("div", {}, h("label", { class: "label", for: control.id }, "Name"), control),
      row(
        button("Keep", rename, { look: "primary" }),
        button("Download a file", toFile, { icon: "download" }),
      ),
      hint("A kept solve stays on this device. A file opens on any other, and in the terminal."),
      messages,
    );
    control.focus();
  }

  function openList() {
    const { messages, attempt } = dialogWork(page);
    const list = h("ul", { class: "kept-solves", "aria-label": "Kept solves" });
    const chooser = h("input", { type: "file", hidden: true });

    /** @param {Spot | null} spot */
    function open(spot) {
      if (!spot) throw new Refusal("that solve is no longer kept");
      dialog.close();
      show(spot);
    }
    /** @param {AbortSignal} signal */
    async function drawList(signal) {
      const { solves } = await post("solve-list", {}, signal);
      const rows = solves.map((listing) =>
        listRow(
          listing,
          () =>
            attempt("Opening…", async (signal) => {
              open((await post("solve-fetch", { id: listing.id }, signal)).spot);
            }),
          () =>
            attempt("Deleting…", async (signal) => {
              await post("solve-forget", { id: listing.id }, signal);
              await drawList(signal);
              fromFile.focus();
              return `Deleted “${listing.name}”.`;
            }),
        ),
      );
      fill(
        list,
        rows.length > 0 ? rows : h("li", { class: "nothing-yet" }, "Solves that you finish are listed here."),
      );
    }
    chooser.addEventListener("change", () => {
      const [file] = chooser.files ?? [];
      if (!file) return;
      chooser.value = ""; // so that the same file can be chosen again
      attempt("Opening…", async (signal) => open(await openFile(file, signal)));
    });
    const fromFile = button("Open a file", () => chooser.click(), { icon: "upload" });
    const dialog = openDialog(
      { title: "Open a solve", class: "solves-dialog" },
      list,
      messages,
      row(fromFile),
      chooser,
    );
    attempt("", drawList);
  }

  /** @param {Solved | undefined} shown */
  function draw(shown) {
    solved = shown;
    save.disabled = !shown;
  }
  draw(undefined);
  return { tools, note, fetch, keep, draw };
}

/** Runs a dialog's requests one at a time, and says how each went. @param {SolverPage} page */
function dialogWork(page) {
  const messages = h("div", { class: "messages", "aria-live": "polite" });
  const run = latest(page.signal);
  /** @param {string} doing @param {(signal: AbortSignal) => Promise<unknown>} task may give a sentence to show */
  function attempt(doing, task) {
    fill(messages, doing && hint(doing));
    run(
      async (signal) => {
        const outcome = await task(signal);
        fill(messages, typeof outcome === "string" && callout("good", outcome));
      },
      ({ field, message }) =>
        fill(messages, field === "token" ? hint(`${NOT_KEPT}: ${message}`) : callout("bad", message)),
    );
  }
  return { messages, attempt };
}

/** Deleting takes a second press, since a solve may have taken minutes. @param {Listing} listing @param {() => void} open @param {() => void} forget */
function listRow({ name, time, megabytes, summary }, open, forget) {
  const when =
    time && `${new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" })}, `;
  const size = megabytes < 0.1 ? "under 0.1" : number(megabytes, 1);
  const about = h("span", { class: "under" }, `${when}${size} MB. ${summary.split(". ")[0]}`);
  const sure = button("Delete for good", forget);
  const remove = iconButton("close", `Delete ${name}`, () => {
    remove.replaceWith(sure);
    sure.focus();
  });
  const opener = h(
    "button",
    { type: "button", class: "kept-solve", on: { click: open } },
    h("strong", {}, name),
    about,
  );
  return h("li", {}, opener, remove);
}

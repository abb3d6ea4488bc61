/** How each drill is going, with export and import. */

import { StorageProblem } from "../../range/saved-store.js";
import { writeAddress } from "../../shell/link.js";
import { callout, panel } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { counted, number } from "../../ui/format.js";
import { icon } from "../../ui/icons.js";
import { DRILLS } from "./drills.js";
import { add, decode, encode, lately, loadRecord, replace, storedText } from "./record.js";

/** @import { Answered } from "./record.js" */

// Browsers keep about this much for a site.
const LARGEST_FILE_BYTES = 5_000_000;

/** @param {() => string} mix the page's setting, which links to past questions keep */
export function progressPanel(mix) {
  const list = h("ul", { class: "drills", "aria-label": "Progress" });
  const warning = h("div", { class: "messages" });
  const outcome = h("div", { class: "messages", role: "status" });

  function draw() {
    const { answers, problem } = loadRecord();
    const rows = Object.keys(DRILLS).map((kind) => drillRow(kind, answers, mix()));
    fill(list, rows);
    fill(warning, problem && callout("warn", `New answers are not being saved: ${problem}.`));
  }

  /** @param {string} failure @param {() => string | Promise<string>} action returns what to say */
  async function attempt(failure, action) {
    try {
      fill(outcome, callout("good", await action()));
    } catch (error) {
      if (!(error instanceof StorageProblem)) throw error;
      fill(outcome, callout("bad", `${failure}: ${error.message}.`));
    }
    draw();
  }

  const chooser = h("input", { type: "file", accept: ".json,application/json", hidden: true });
  chooser.addEventListener("change", () => {
    for (const file of chooser.files ?? []) attempt("Nothing was imported", () => importFile(file));
    chooser.value = "";
  });
  const element = panel(
    "Your progress",
    list,
    h("p", { class: "hint" }, "Press a mark to see its question again. The mix brings back what you miss."),
    warning,
    h(
      "div",
      { class: "row" },
      button("Export", () => attempt("Not exported", exportFile), { icon: "download" }),
      button("Import", () => chooser.click(), { icon: "upload" }),
      button("Export and start afresh", () => attempt("Not done", startAfresh), { look: "quiet" }),
      chooser,
    ),
    outcome,
  );
  return { element, draw };
}

/** @param {string} kind @param {readonly Answered[]} answers @param {string} mix */
function drillRow(kind, answers, mix) {
  const all = answers.filter((answer) => answer.kind === kind);
  const marks = lately(all, kind).map(({ level, seed, right }) => {
    const href = writeAddress("practice", { kind, level: `${level}`, seed: `${seed}`, mix });
    const label = `${right ? "Right" : "Missed"}, level ${level}`;
    return h(
      "a",
      { href, class: right ? "good" : "bad", title: label, "aria-label": label },
      icon(right ? "check" : "close"),
    );
  });
  const score = `${number(all.filter(({ right }) => right).length)} of ${number(all.length)} right`;
  const { title, unit } = DRILLS[kind];
  const lost = all.reduce((sum, { ev_lost = 0 }) => sum + ev_lost / all.length, 0);
  const cost = unit && h("span", { class: "sum muted" }, `EV lost: ${number(lost)} ${unit} a hand`);
  return h(
    "li",
    {},
    h("b", {}, title),
    h("span", { class: "muted" }, all.length ? score : "Not tried"),
    all.length > 0 && [cost, h("span", { class: "marks" }, marks)],
  );
}

/** A record that cannot be read goes out as it is, for a later version or for mending. */
function exportFile() {
  const { answers, unreadable } = loadRecord();
  const text = unreadable ? storedText() : encode(answers);
  download("runout-practice.json", new Blob([text], { type: "application/json" }));
  return "Your record is in your downloads.";
}

function startAfresh() {
  exportFile();
  replace([]);
  return "Your old record is in your downloads. Import it to have it back.";
}

/** @param {File} file */
async function importFile(file) {
  if (file.size > LARGEST_FILE_BYTES) throw new StorageProblem(`${file.name} is over the limit of 5 MB`);
  return `Imported ${counted(add(decode(await file.text(), file.name)), "new answer")}.`;
}

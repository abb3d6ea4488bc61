/** How each drill is going, with export and import. */

import { writeAddress } from "../../shell/link.js";
import { storageControls } from "../../storage/controls.js";
import { callout, panel } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { counted, number } from "../../ui/format.js";
import { icon } from "../../ui/icons.js";
import { DRILLS, hasLevels } from "./drills.js";
import { add, lately, loadRecord, replace, stored } from "./record.js";

/** @import { Answered } from "./record.js" */

/** @param {() => string} mix the page's setting, which links to past questions keep */
export function progressPanel(mix) {
  const list = h("ul", { class: "drills", "aria-label": "Progress" });
  const warning = h("div", { class: "messages" });
  const { buttons, outcome, attempt } = storageControls({ exportFile, importFile, draw });

  function draw() {
    const { answers, problem } = loadRecord();
    const rows = Object.keys(DRILLS)
      .filter((kind) => !DRILLS[kind].omaha || answers.some((answer) => answer.kind === kind))
      .map((kind) => drillRow(kind, answers, mix()));
    fill(list, rows);
    fill(warning, problem && callout("warn", `New answers are not being saved: ${problem}.`));
  }

  const element = panel(
    "Your progress",
    list,
    h("p", { class: "hint" }, "Press a mark to see its question again. The mix brings back what you miss."),
    warning,
    h(
      "div",
      { class: "row" },
      buttons,
      button("Export and start afresh", () => attempt("Not done", startAfresh), { look: "quiet" }),
    ),
    outcome,
  );
  return { element, draw };
}

/** @param {string} kind @param {readonly Answered[]} answers @param {string} mix */
function drillRow(kind, answers, mix) {
  const all = answers.filter((answer) => answer.kind === kind);
  const marks = lately(all, kind).map(({ level, seed, right, table }) => {
    const [tone, mark] = right ? ["good", icon("check")] : ["bad", icon("close")];
    // One of the player's own spots comes back in its turn, and not on request.
    if (!hasLevels({ kind }))
      return h("span", { class: tone, role: "img", "aria-label": right ? "Right" : "Missed" }, mark);
    const href = writeAddress("practice", { kind, level: `${level}`, seed: `${seed}`, mix, table });
    const label = `${right ? "Right" : "Missed"}, level ${level}`;
    return h("a", { href, class: tone, title: label, "aria-label": label }, mark);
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
  stored.download(unreadable ? undefined : answers);
  return "Your record is in your downloads.";
}

function startAfresh() {
  exportFile();
  replace([]);
  return "Your old record is in your downloads. Import it to have it back.";
}

/** @param {File} file */
async function importFile(file) {
  return `Imported ${counted(add(await stored.read(file)), "new answer")}.`;
}

/** How far marking has come, with a button to stop it and to go on. It keeps its place when all is done. */

import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { capitalised, counted } from "../../ui/format.js";

/** @param {import("./marker.js").Marker} marker */
export function markingLine(marker) {
  const words = h("span");
  const bar = h("progress", { "aria-label": "Marking" });
  const toggle = button("Stop", () => marker.toggle());
  toggle.classList.add("once");
  const element = h("div", { class: "marking-line" }, h("div", {}, words, bar), toggle);

  function text() {
    const { hands, marks, problem } = marker;
    if (problem) return `Marking stopped. ${capitalised(problem)}.`;
    if (!marks) return hands ? "Looking for marks…" : "";
    if (!marks.waiting) return "Marking is done.";
    return `${marker.stopped ? "Stopped" : "Marking"}: ${counted(marks.waiting, "hand")} to go`;
  }

  function show() {
    const { marks, done, problem, stopped } = marker;
    fill(words, text());
    toggle.hidden = !(marks?.waiting || problem);
    bar.hidden = toggle.hidden || (stopped && done === undefined);
    if (done === undefined) bar.removeAttribute("value");
    else bar.value = done;
    // Text that is replaced in the middle of a press would lose the click.
    const label = stopped ? "Resume" : "Stop";
    if (toggle.textContent !== label) fill(toggle, label);
  }
  show();
  return { element, show };
}

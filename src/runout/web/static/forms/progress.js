/** How far a long question has come, with a button to stop it. */

import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";

// Work that ends sooner than this would only make the page jump.
const QUIET_MS = 400;

/** @param {{onStop: () => void, onRestart: () => void}} actions */
export function progressLine({ onStop, onRestart }) {
  const bar = h("progress", { "aria-label": "Progress" });
  const words = h("span");
  const action = button("Stop", () => (bar.hidden ? onRestart() : onStop()));
  action.classList.add("once");
  const element = h("div", { class: "progress", hidden: true }, words, bar, action);
  let timer = 0;

  /** @param {import("../api/transport.js").Progress} progress */
  function report({ fraction, text = "Working…" }) {
    fill(words, text);
    if (fraction === undefined) bar.removeAttribute("value");
    else bar.value = fraction;
  }

  /** @param {"running" | "stopped" | "done"} status */
  function show(status) {
    clearTimeout(timer);
    bar.hidden = status === "stopped";
    fill(action, bar.hidden ? "Start again" : "Stop");
    report(bar.hidden ? { text: "Stopped." } : {});
    if (status === "running") timer = setTimeout(() => element.removeAttribute("hidden"), QUIET_MS);
    else element.hidden = status === "done";
  }
  return { element, report, show };
}

/** What only the site has to say: that it is loading, cannot load, or has a new version. */

import { callout } from "../ui/blocks.js";
import { button } from "../ui/buttons.js";
import { byId, fill, h } from "../ui/dom.js";
import { SITE } from "./messages.js";

/** @import { Cause } from "./messages.js" */

/** @type {Partial<Record<Cause, string>>} */
const OUTAGES = {
  unsupported:
    "This browser cannot run the calculator, which needs WebAssembly. Update the browser, or allow WebAssembly for this site.",
  download: "The calculator could not be downloaded. Check your connection.",
  memory: "The browser has too little memory for the calculator. Close some other tabs.",
};

const bar = h("progress", { "aria-label": "Loading the calculator" });
const step = h("span", { role: "status" });
const loading = h("div", { class: "engine-loading progress", hidden: true }, step, bar);
const outage = h("div");
const update = h("div");
byId("alerts").append(outage, update);
document.querySelector("main")?.append(loading);
document
  .querySelector("footer")
  ?.append(
    " It all runs in your browser: hand histories never leave this device. ",
    h("a", { href: new URL("licences.txt", SITE) }, "Licences"),
  );

/** @param {() => void} listener called once, when the first page is on the screen */
export function whenDrawn(listener) {
  new MutationObserver((_, observer) => {
    observer.disconnect();
    listener();
  }).observe(byId("page"), { childList: true });
}

/** @param {number} fraction of the download */
export function showLoading(fraction) {
  const words = fraction < 1 ? "Loading the calculator" : "Starting the calculator";
  if (step.textContent !== words) fill(step, words);
  bar.value = fraction;
  loading.hidden = false;
}

export function hideLoading() {
  loading.hidden = true;
}

/**
 * Say why nothing can be answered, or with no cause, stop saying so.
 * @param {Cause} [cause]
 * @param {() => void} [onRetry]
 */
export function showOutage(cause, onRetry) {
  if (!cause) return fill(outage);
  const words = OUTAGES[cause] ?? "The calculator could not start; the browser's console has the details.";
  const retry = cause !== "unsupported" && onRetry && button("Try again", onRetry);
  fill(outage, callout("bad", `${words} Your input is kept. `, retry));
}

export function showUpdate() {
  const reload = button("Reload", () => location.reload());
  const later = button("Later", () => fill(update), { look: "quiet" });
  fill(update, callout("neutral", "A new version is ready. What you have saved stays. ", reload, later));
}

/** What only the site has to say: that it is downloading, cannot, is ready for offline use, or has a new version. */

import { callout } from "../ui/blocks.js";
import { button } from "../ui/buttons.js";
import { byId, fill, h } from "../ui/dom.js";
import { noticeList } from "../ui/notices.js";
import { SITE } from "./messages.js";

/** @import { Cause } from "./messages.js" */

// What comes from the device's own store is here sooner, and then a bar would only flicker.
const QUIET_MS = 150;
const ANNOUNCEMENT_MS = 4000;

/** @type {Partial<Record<Cause, string>>} */
const OUTAGES = {
  unsupported:
    "This browser cannot run the calculator, which needs WebAssembly. Update the browser, or allow WebAssembly for this site.",
  download: "Part of runout is not on this device yet, and could not be downloaded. Check your connection.",
  memory: "The browser has too little memory for the calculator. Close some other tabs.",
};
const OFFLINE_TOO_SOON =
  "You are offline, and not all of runout is on this device yet. Anything that needs the rest waits until you are back online.";
const STALLED =
  "This needs a part of runout that could not be downloaded, and carries on when it comes. If your connection is good, reload the page. Your input is kept.";
const SAVING = {
  saving: "Not ready for offline use yet: still downloading.",
  ready: "Ready for offline use.",
  full: "Not ready for offline use: the browser has no room for it.",
  impossible: "This browser will not keep runout for offline use here.",
};

const bar = h("progress", { "aria-label": "Download" });
const step = h("span", { role: "status" });
const loading = h("div", { class: "site-note engine-loading progress", hidden: true }, step, bar);
const announcement = h("div", { class: "site-note announcement", role: "status" });
const saving = h("span", { class: "offline-use" });
const [outage, gap, update] = [h("div", { class: "outage" }), h("div", { class: "gap" }), h("div")];
byId("alerts").append(outage, gap, update);
document.querySelector("main")?.append(loading, announcement);
document
  .querySelector("footer")
  ?.append(
    " It all runs in your browser: hand histories never leave this device. ",
    saving,
    " ",
    h("a", { href: new URL("licences.txt", SITE) }, "Licences"),
  );

/** @param {() => void} listener called once, when the first page is on the screen */
export function whenDrawn(listener) {
  new MutationObserver((_, observer) => {
    observer.disconnect();
    listener();
  }).observe(byId("page"), { childList: true });
}

/** @type {Wait[]} */
const waits = [];
let isUnsaved = false;
let gapWords = "";
let quiet = 0;

/** A download that questions may have to wait for. It is shown only while one does. */
export class Wait {
  /** A number is the fraction that has come. @type {number | "running" | "stalled" | "over"} */
  state = "over";
  questions = 0;

  /** @param {string} words @param {string} [wordsOnceHere] */
  constructor(words, wordsOnceHere = words) {
    this.words = words;
    this.wordsOnceHere = wordsOnceHere;
    waits.push(this);
  }

  /** @param {Wait["state"]} state */
  set(state) {
    this.state = state;
    drawWaits();
  }

  /** Count a question as waiting, until the function returned is called. */
  hold() {
    this.questions++;
    drawWaits();
    return () => {
      this.questions--;
      drawWaits();
    };
  }
}

function drawWaits() {
  const wait = waits.find(({ state, questions }) => questions > 0 && state !== "over");
  const stalled = wait?.state === "stalled";
  document.body.classList.toggle("awaiting-download", Boolean(wait));

  const words = !navigator.onLine && isUnsaved ? OFFLINE_TOO_SOON : stalled ? STALLED : "";
  if (words !== gapWords) fill(gap, words && noticeList([words]));
  gapWords = words;

  if (!wait || stalled) {
    clearTimeout(quiet);
    quiet = 0;
    loading.hidden = true;
    return;
  }
  quiet ||= setTimeout(() => loading.removeAttribute("hidden"), QUIET_MS);
  const doing = wait.state === 1 ? wait.wordsOnceHere : wait.words;
  if (step.textContent !== doing) fill(step, doing);
  if (typeof wait.state === "number") bar.value = wait.state;
  else bar.removeAttribute("value");
}
addEventListener("online", drawWaits);
addEventListener("offline", drawWaits);

/** @param {keyof typeof SAVING} state @param {boolean} [isNews] */
export function showSaving(state, isNews = false) {
  isUnsaved = state !== "ready";
  fill(saving, SAVING[state]);
  drawWaits();
  if (!isNews) return;
  fill(announcement, SAVING[state]);
  setTimeout(() => fill(announcement), ANNOUNCEMENT_MS);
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

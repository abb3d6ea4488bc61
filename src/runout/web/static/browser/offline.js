/** Has the service worker save the site, says how far that has come, and notices a newer version. */

import { SITE } from "./messages.js";
import { showSaving, showUpdate } from "./notices.js";

const APP = new URL("..", import.meta.url).href;
// A download may fail, and a browser may end a service worker at any time.
const REMIND_MS = 5000;

/** @type {ServiceWorkerRegistration | undefined} */
let registration;
let packs = 0;
let reminder = 0;
let wasUnsaved = false;
let toldOfUpdate = false;

/** The page's own files are saved at once. The engine's follow `havePacks`. */
export function keepForOffline() {
  const workers = navigator.serviceWorker;
  if (!workers) return showSaving("impossible");
  workers.onmessage = ({ data }) => hear(data);
  workers.oncontrollerchange = () => {
    toldOfUpdate = false;
    remind();
  };
  addEventListener("online", remind);
  reminder = setInterval(remind, REMIND_MS);
  remind();
}

/**
 * The page downloads what questions need, and the service worker then copies that from the browser's cache,
 * so the two do not compete.
 * @param {number} count
 */
export function havePacks(count) {
  packs = Math.max(packs, count);
  if (navigator.serviceWorker) remind();
}

async function remind() {
  const hasWorker = registration?.active ?? registration?.waiting ?? registration?.installing;
  try {
    if (!hasWorker) registration = await navigator.serviceWorker.register(new URL("service-worker.js", SITE));
  } catch (error) {
    if (!(error instanceof TypeError)) return giveUp("impossible"); // which is a failed download
  }
  const worker = navigator.serviceWorker.controller ?? registration?.active;
  if (worker) worker.postMessage({ app: APP, packs });
  else hear("saving");
}

/** @param {"saving" | "ready" | "full" | "newer"} news */
function hear(news) {
  if (news === "full") return giveUp(news);
  if (news === "newer") {
    // A page that was loaded past the service worker is not the older of the two.
    if (!navigator.serviceWorker.controller || toldOfUpdate) return;
    toldOfUpdate = true;
    showUpdate();
  }
  showSaving(news === "saving" ? news : "ready", news === "ready" && wasUnsaved);
  wasUnsaved = news === "saving";
  if (!wasUnsaved) clearInterval(reminder);
}

/** @param {"impossible" | "full"} why */
function giveUp(why) {
  clearInterval(reminder);
  showSaving(why);
}

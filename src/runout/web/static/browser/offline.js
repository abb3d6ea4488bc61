/** Has the service worker keep the site, and notices when it has a newer one. */

import { SITE } from "./messages.js";
import { showUpdate } from "./notices.js";

const VERSION = new URL("..", import.meta.url).href;

let asked = false;

/** Call this once the engine has loaded, so that the two downloads do not compete. */
export async function keepForOffline() {
  const workers = navigator.serviceWorker;
  if (asked || !workers) return;
  asked = true;
  const introduce = () => workers.controller?.postMessage(VERSION);
  workers.onmessage = showUpdate;
  workers.oncontrollerchange = introduce;
  introduce();
  try {
    await workers.register(new URL("service-worker.js", SITE));
  } catch {
    // Offline, or in a private window. The page works all the same.
  }
}

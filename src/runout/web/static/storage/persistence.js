/** A browser may clear a site's storage to make room, unless it has agreed not to. */

import { callout } from "../ui/blocks.js";
import { iconButton } from "../ui/buttons.js";
import { byId, fill, h } from "../ui/dom.js";

let asked = false;

/** Ask the browser to keep what is stored, once in a visit, and tell the player if it will not. */
export async function askToPersist() {
  if (asked) return;
  asked = true;
  if (await navigator.storage?.persist?.().catch(() => false)) return;
  const notice = h("div", { class: "alerts in-flow", role: "status" });
  byId("alerts").after(notice);
  const box = callout(
    "warn",
    "This browser would not promise to keep what you save. Export a copy of what matters.",
  );
  box.append(iconButton("close", "Close the warning", () => notice.remove()));
  fill(notice, h("div", { class: "notices" }, box));
}

/** What the shell says about the server and the link: "calculating", "gone", "damaged". */

import { work } from "../api/client.js";
import { engine } from "../api/transport.js";
import { callout } from "../ui/blocks.js";
import { iconButton } from "../ui/buttons.js";
import { byId, fill, h } from "../ui/dom.js";

// Most answers arrive sooner than this, and then an indicator would only flicker.
const QUIET_MS = 150;

const linkProblem = h("div");
const serverGone = h("div");
byId("alerts").append(serverGone, linkProblem);

export function calculatingIndicator() {
  const element = h("span", { class: "calculating", role: "status" });
  /** @param {boolean} slow */
  function show(slow) {
    fill(element, slow && "Calculating…");
    document.body.classList.toggle("slow", slow);
  }
  let timer = 0;
  work.addEventListener("busy", () => {
    timer = setTimeout(show, QUIET_MS, true);
  });
  work.addEventListener("idle", () => {
    clearTimeout(timer);
    show(false);
  });
  return element;
}

engine.addEventListener("lost", (event) => {
  const { message, command } = /** @type {CustomEvent<import("../api/transport.js").Outage>} */ (event)
    .detail;
  fill(serverGone, callout("bad", message, command && [" ", h("code", {}, command)]));
});
engine.addEventListener("back", () => fill(serverGone));

/** @param {string} [problem] */
export function showLinkProblem(problem) {
  const box = problem && callout("warn", problem);
  if (box) box.append(iconButton("close", "Close this notice", showLinkProblem));
  fill(linkProblem, box);
}

/** A link has taken the place of what the player had on the page. @param {string} [address] of that */
export function offerReplaced(address) {
  const back = h("a", { href: address }, "Bring that back");
  fill(byId("replaced"), address && ["This took the place of what you last had here. ", back]);
}

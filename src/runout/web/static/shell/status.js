/** What the shell says about the server and the link: "calculating", "gone", "damaged". */

import { connection } from "../api/client.js";
import { callout } from "../ui/blocks.js";
import { byId, fill, h } from "../ui/dom.js";

// Most answers arrive sooner than this, and then an indicator would only flicker.
const QUIET_MS = 150;
const GONE = "The runout server is not answering. Your input is kept. Start it again with ";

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
  connection.addEventListener("busy", () => {
    timer = setTimeout(show, QUIET_MS, true);
  });
  connection.addEventListener("idle", () => {
    clearTimeout(timer);
    show(false);
  });
  return element;
}

connection.addEventListener("lost", () => {
  fill(serverGone, callout("bad", GONE, h("code", {}, "runout serve"), " and this page carries on."));
});
connection.addEventListener("back", () => fill(serverGone));

/** @param {string} [problem] */
export function showLinkProblem(problem) {
  fill(linkProblem, problem && callout("warn", problem));
}

/** An answer's notices, or an error, in one box of a few lines that the player can open out or close. */

import { callout } from "./blocks.js";
import { button, iconButton } from "./buttons.js";
import { fill, h } from "./dom.js";
import { counted } from "./format.js";
import { asSentences } from "./sentences.js";

/**
 * Closed, it leaves a small button that brings it back. It opens by itself for a notice that is new.
 * @param {readonly string[]} notices
 * @param {{tone?: "warn" | "bad", closed?: Set<string>}} [options] `closed` remembers from one answer to the next
 */
export function noticeList(notices, { tone = "warn", closed = new Set() } = {}) {
  if (notices.length === 0) return null;
  const newFirst = [...new Set(notices)].sort((a, b) => Number(closed.has(a)) - Number(closed.has(b)));
  const text = h(
    "div",
    { class: "notice-text" },
    newFirst.map((notice) => h("p", {}, asSentences(notice))),
  );
  const more = button("Read all", () => openOut(!box.classList.contains("whole")), { look: "quiet" });
  const close = iconButton("close", tone === "bad" ? "Close the error" : "Close the notices", () => {
    for (const notice of notices) closed.add(notice);
    draw();
    reopen.focus({ preventScroll: true });
  });
  const name = counted(newFirst.length, tone === "bad" ? "error" : "notice");
  const reopen = button(name, bringBack, { icon: "info", look: "chip" });
  const box = callout(tone, text, more);
  box.append(close);
  const element = h("div", { class: `notices ${tone}` });

  function bringBack() {
    for (const notice of notices) closed.delete(notice);
    draw();
    close.focus({ preventScroll: true });
  }
  /** @param {boolean} whole */
  function openOut(whole) {
    box.classList.toggle("whole", whole);
    text.tabIndex = whole ? 0 : -1; // it may scroll
    fill(more, whole ? "Show less" : "Read all");
  }
  function draw() {
    fill(element, notices.every((notice) => closed.has(notice)) ? reopen : box);
  }

  more.hidden = true;
  const sizes = new ResizeObserver(() => {
    if (!element.isConnected) sizes.disconnect();
    const fits = !box.classList.contains("whole") && text.scrollHeight <= text.clientHeight + 1;
    // In the next frame, as the button changes the size of what is being watched.
    requestAnimationFrame(() => more.toggleAttribute("hidden", fits));
  });
  sizes.observe(text);
  draw();
  return element;
}

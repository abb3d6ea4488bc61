/** A modal dialog that keeps the focus inside, and closes on Escape or a press outside. */

import { iconButton } from "./buttons.js";
import { h, newId } from "./dom.js";

/** @import { Child } from "./dom.js" */

const FOCUSABLE = "a[href], button, input, select, textarea, summary, [tabindex]";

/**
 * Open a dialog. It leaves the page when it closes, and the focus returns to where it was.
 * @param {{title: string, class?: string}} options
 * @param {...Child} children
 */
export function openDialog({ title, class: kind = "" }, ...children) {
  const id = newId();
  const close = () => dialog.close();
  const head = h("div", { class: "panel-head" }, h("h2", { id }, title), iconButton("close", "Close", close));
  const body = h("div", { class: "dialog-body" }, head, ...children);
  const dialog = h("dialog", { class: kind, "aria-labelledby": id }, body);

  // A drag that starts inside and ends outside is no press on the backdrop.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", (event) => {
    pressedOutside = event.target === dialog;
  });
  dialog.addEventListener("click", (event) => pressedOutside && event.target === dialog && close());
  dialog.addEventListener("keydown", (event) => event.key === "Tab" && wrapFocus(dialog, event));
  dialog.addEventListener("close", () => {
    dialog.remove();
    removeEventListener("popstate", close);
  });
  addEventListener("popstate", close);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Browsers let Tab leave a modal dialog for the address bar; this sends it round instead.
 * @param {HTMLDialogElement} dialog
 * @param {KeyboardEvent} event
 */
function wrapFocus(dialog, event) {
  const all = /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll(FOCUSABLE)]);
  const stops = all.filter(
    (stop) => stop.tabIndex >= 0 && !stop.matches(":disabled") && stop.checkVisibility(),
  );
  if (event.shiftKey) stops.reverse();
  if (document.activeElement !== stops.at(-1)) return;
  event.preventDefault();
  stops[0].focus();
}

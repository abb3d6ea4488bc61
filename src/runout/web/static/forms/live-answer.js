/** An answer that follows the page's state. */

import { latest, post } from "../api/client.js";
import { fill, h, pause } from "../ui/dom.js";

/** @import { Refusal } from "../api/client.js" */
/** @import { State } from "../shell/pages.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Form } from "./form.js" */

// Half-typed input is often wrong, so its error waits for a pause.
const TYPING_PAUSE_MS = 350;

/**
 * Ask `command` whenever the arguments change, and draw the newest answer in the element returned.
 * @template {State} S
 * @param {Form<S>} form gets the errors and the notices
 * @param {object} question
 * @param {string} question.command
 * @param {(state: Readonly<S>) => object | null} question.request the arguments, or null to show nothing
 * @param {(answer: any, state: Readonly<S>) => Child} question.render
 */
export function liveAnswer(form, { command, request, render }) {
  const { page } = form;
  const element = h("div", { class: "answer stack" });
  const run = latest(page.signal);
  let asked = "";

  page.watch((state) => {
    const args = request(state);
    if (JSON.stringify(args) === asked) return;
    asked = JSON.stringify(args);
    markAnswer(element, "waiting");
    run(
      async (signal) => {
        const answer = args && (await post(command, args, signal));
        form.showNotices(answer?.notices);
        fill(element, answer && render(answer, state));
        markAnswer(element, "fresh");
      },
      (refusal, signal) => {
        asked = "";
        markAnswer(element, "void");
        return showRefusal(form, refusal, signal);
      },
    );
  });
  return element;
}

/**
 * Say whether an element's figures match the input. Those that do not are faded and out of reach.
 * @param {HTMLElement} element of class `answer`
 * @param {"fresh" | "waiting" | "void"} status
 */
export function markAnswer(element, status) {
  element.setAttribute("aria-busy", String(status === "waiting"));
  if (status !== "waiting") element.inert = status === "void";
}

/**
 * @template {State} S
 * @param {Form<S>} form
 * @param {Refusal} refusal
 * @param {AbortSignal} signal
 */
export async function showRefusal(form, refusal, signal) {
  if (form.page.typing) await pause(TYPING_PAUSE_MS);
  if (!signal.aborted) form.showError(refusal);
}

/**
 * The arguments that are not blank, so that the library's defaults hold for the rest.
 * @param {Record<string, unknown>} args
 */
export function filledIn(args) {
  return Object.fromEntries(Object.entries(args).filter(([, value]) => String(value).trim() !== ""));
}

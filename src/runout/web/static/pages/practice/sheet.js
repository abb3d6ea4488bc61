/** Where every drill puts its question, the verdict and the working. */

import { fill, h } from "../../ui/dom.js";

/** @import { Child } from "../../ui/dom.js" */

export class Sheet {
  asking = h("section", { class: "panel asking", "aria-label": "Question" });
  #verdict = h("div", { class: "verdict", role: "status" });
  #working = h("div", { class: "explained" });
  #above = h("div", { class: "stack" }, this.asking);
  #progress;

  /** @param {{element: HTMLElement, draw: () => void}} progress */
  constructor(progress) {
    this.#progress = progress;
    const beside = h("div", { class: "stack" }, this.#verdict, this.#working, progress.element);
    this.element = h("div", { class: "answer halves" }, this.#above, beside);
  }

  /** @param {...HTMLElement} elements */
  putAboveTheQuestion(...elements) {
    this.#above.prepend(...elements);
  }

  /** Someone who is stepping through the drills or the levels keeps their place. */
  hasFocus() {
    return this.element.contains(document.activeElement) && !document.activeElement?.matches("select");
  }

  /**
   * @param {{asking?: Child, verdict?: Child, working?: Child}} parts
   * @param {boolean} [focus] whether the player's press brought them
   */
  show({ asking, verdict, working }, focus = false) {
    const question = this.asking;
    this.#progress.draw();
    fill(question, asking);
    fill(this.#verdict, verdict);
    fill(this.#working, working);
    question.hidden = !asking;
    question.classList.toggle("marked", Boolean(verdict));
    if (!focus) return;
    const typed = question.querySelector("input");
    const first = this.#verdict.querySelector("button") ?? (typed?.checkVisibility() ? typed : null);
    (first ?? question.querySelector("h2"))?.focus({ preventScroll: true });
    // On a phone the working is under the cards, so they go to the top to make room for it.
    const stacked = verdict && this.#working.offsetTop > question.offsetTop + question.offsetHeight;
    question.scrollIntoView({ block: stacked ? "start" : "nearest" });
  }
}

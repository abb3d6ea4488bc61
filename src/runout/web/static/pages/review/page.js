/** Hand histories: results, all-in luck, and each hand step by step. */

import { Form } from "../../forms/form.js";
import { Question } from "../../forms/question.js";
import { fill, h } from "../../ui/dom.js";
import { handList } from "./hand-list.js";
import { replayer } from "./replayer.js";
import { sessionOf } from "./session.js";
import { sourcePanel } from "./source-panel.js";
import { reviewOf, sourceKey } from "./sources.js";
import { highlights, skippedHands, summaryPanel } from "./summary.js";

/** @import { Review, Session } from "./session.js" */
/** @typedef {import("../../shell/pages.js").Page<typeof example>} ReviewPage */

export const stylesheet = new URL("page.css", import.meta.url);

export const example = {
  /** Pasted hands. With neither these nor files, the page shows its sample. */
  text: "",
  /** Names the dropped files, which are too large and too private for a link. */
  files: "",
  hero: "",
  currency: "",
  /** A column of the list of hands, after a minus sign for largest first. */
  sort: "time",
  /** The hand in the replayer, from 1, and the step shown. */
  hand: "",
  step: "",
};

/** @param {ReviewPage} page */
export function mount(page) {
  const form = new Form(page);
  const answer = h("div", { class: "answer stack" });
  const question = new Question(form, { answers: () => [answer] });
  /** @type {Review | undefined} */
  let review;
  /** @type {{session: Session, parts: {show: () => void}[]} | undefined} */
  let shown;

  function draw() {
    if (!review) return;
    const session = sessionOf(review, page.state.currency);
    if (session !== shown?.session) {
      const parts = session.hands.length ? [handList(page, session), replayer(page, session)] : [];
      const hands = h("div", { class: "review-hands" }, ...parts.map((part) => part.element));
      fill(answer, summaryPanel(page, session), skippedHands(review), hands, highlights(page, session));
      shown = { session, parts };
    }
    for (const part of shown.parts) part.show();
  }

  function follow() {
    const { state } = page;
    question.ask(sourceKey(state), async ({ post, signal }) => {
      review = undefined;
      const read = await reviewOf(state, post, signal);
      signal.throwIfAborted();
      review = read;
      form.showNotices(review.notices);
      draw();
    });
    draw();
  }
  page.watch(follow);
  return h("div", { class: "stack" }, sourcePanel(form, follow), form.messages, question.progress, answer);
}

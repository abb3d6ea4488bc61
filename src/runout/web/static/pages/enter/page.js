/** A hand that has no history, such as a live one, tapped in step by step. */

import { Form } from "../../forms/form.js";
import { Question } from "../../forms/question.js";
import { h } from "../../ui/dom.js";
import { Editing } from "./editing.js";
import { pad } from "./pad.js";
import { rememberedTable, rememberTable, requestOf } from "./state.js";
import { story } from "./story.js";
import { tableSettings } from "./table.js";

export { defaults, example, take } from "./state.js";

export const stylesheet = new URL("page.css", import.meta.url);

/** @param {import("./state.js").EnterPage} page */
export function mount(page) {
  const form = new Form(page);
  const editing = new Editing(page);
  const table = tableSettings(form);
  const taps = pad(editing, onSeated);
  const told = story(editing);
  const question = new Question(form, { answers: () => [taps.element, told.element] });
  table.element.open = !page.state.seat && rememberedTable().size === 0;

  /** A table is the player's own once they sit at it or change it, and not when they open someone's link. */
  let isOwnTable = false;
  table.element.addEventListener("input", () => {
    isOwnTable = true;
  });

  function onSeated() {
    isOwnTable = true;
    table.element.open = false;
  }

  page.watch((state) =>
    question.ask(state, async ({ post }) => {
      const hand = await post("enter", requestOf(state));
      for (const part of [table, taps, told]) part.show(hand);
      form.showNotices(hand.notices);
      if (isOwnTable) rememberTable(state);
      isOwnTable = false;
      if (state.seat && !table.element.contains(document.activeElement)) taps.reveal();
    }),
  );
  return h(
    "div",
    { class: "live" },
    table.element,
    taps.element,
    h("div", { class: "stack" }, form.messages, told.element),
  );
}

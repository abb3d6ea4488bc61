/** A question: the table, and the answers to press. */

import { splitCards } from "../../api/readings.js";
import { cardRow, cardSlots } from "../../cards/card.js";
import { withTerms } from "../../glossary/term.js";
import { h, pictured } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

/** @import { Answer } from "../../api/client.js" */
/** @import { Marking } from "./marking.js" */

/** @typedef {Answer<"drill">["question"]} Asked */

/** @param {Asked} question */
export function felt({ seats, board, facts }) {
  const figures = facts.map(({ name, value }) => h("div", {}, h("dt", {}, name), h("dd", {}, value)));
  return h(
    "div",
    { class: "deal" },
    board &&
      h("div", { class: "board", role: "group", "aria-label": "Board" }, cardSlots(splitCards(board), 5)),
    h("div", { class: "hands" }, seats.map(seat)),
    seats.some(({ range }) => range) && ranges(seats),
    facts.length > 0 && h("dl", { class: "facts" }, figures),
  );
}

/** @param {Asked["seats"]} seats */
function ranges(seats) {
  const rows = seats.map(
    ({ name, range }) =>
      range && [h("dt", {}, name === "You" ? "Your range" : "Their range"), h("dd", {}, range)],
  );
  return h("dl", { class: "ranges", "aria-label": "Ranges" }, rows);
}

/** @param {Asked["seats"][number]} seat */
function seat({ name, cards }) {
  const back = () => h("span", { class: "card back" });
  const hidden = pictured("face down", back(), back());
  const holding = cards ? cardRow(cards, "medium") : h("span", { class: "card-row" }, hidden);
  return h("div", { class: "hand", role: "group", "aria-label": name }, holding, h("span", {}, name));
}

/** @param {Asked} question */
export function wording({ story, prompt }) {
  const linked = new Set();
  const heading = h("h2", { tabindex: -1 }, withTerms(prompt, linked));
  return h("div", { class: "wording" }, heading, h("p", { class: "muted" }, withTerms(story, linked)));
}

/**
 * One button for each answer. Once marked, they show the one given and those that are right.
 * @param {Pick<Asked, "choices" | "answer_by">} question
 * @param {Pick<Marking, "accepted" | "given"> | null} marking
 * @param {(answer: string) => void} onAnswer
 */
export function answerButtons({ choices, answer_by }, marking, onAnswer) {
  const buttons = choices.map((choice) => {
    const right = marking?.accepted.includes(choice);
    const given = marking?.given === choice;
    const tone = right ? "good" : given ? "bad" : "";
    return h(
      "button",
      {
        type: "button",
        class: `button ${tone}${given ? " given" : ""}`,
        disabled: Boolean(marking),
        on: { click: () => onAnswer(choice) },
      },
      tone && answer_by === "choice" && icon(right ? "check" : "close"),
      choice,
    );
  });
  return h("div", { class: `choices by-${answer_by}`, role: "group", "aria-label": "Answers" }, buttons);
}

/** For those with a keyboard. @param {(answer: string) => void} onAnswer */
export function typedAnswer(onAnswer) {
  const label = "Or type your answer, and press Enter";
  const input = h("input", { class: "input", placeholder: label, "aria-label": label, autocomplete: "off" });
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (input.value.trim()) onAnswer(input.value);
  }
  return h("form", { class: "typed", on: { submit } }, input);
}

/** The Play view: whole hands against the solution, with each decision marked. */

import { splitCards } from "../../api/readings.js";
import { cardRow, cardSlots } from "../../cards/card.js";
import { Form } from "../../forms/form.js";
import { Question } from "../../forms/question.js";
import { badge, callout, dataTable, panel, stat } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { capitalised, number } from "../../ui/format.js";
import { actionButtons, often } from "../shared/actions.js";
import { chips, worth } from "../shared/amounts.js";
import { hint, row } from "../shared/layout.js";
import { evText } from "./solution.js";

/** @import { Solved } from "./solution.js" */
/** @import { SolverPage } from "./state.js" */
/** @typedef {import("../../api/client.js").Answer<"solve-play">} Hand */

const newSeed = () => String(Math.floor(Math.random() * 1e6));

/** @param {SolverPage} page */
export function playView(page) {
  const form = new Form(page);
  const answer = h("div", { class: "answer pair" });
  const score = h("div", { class: "stats" });
  const question = new Question(form, { answers: () => [answer], clear: () => fill(answer) });
  /** Each hand's marks in this solve. Going back to try another action does not change them. @type {Map<string, Hand["marks"]>} */
  const played = new Map();
  let scoredSolve = "";
  let acted = false;

  /** @param {Partial<import("./state.js").SolverState>} change */
  function act(change) {
    acted = true;
    page.set(change);
  }
  const deal = () => act({ seed: newSeed(), answers: "" });
  const skip = button("Skip this hand", deal);
  const seat = form.choice("seat", {
    label: "You play",
    choices: [
      ["", "Either"],
      ["oop", "OOP"],
      ["ip", "IP"],
    ],
  });
  const head = h("section", { class: "panel play-head", "aria-label": "Your score" }, seat, score, skip);
  const element = h("div", { class: "stack" }, form.messages, answer, question.progress, head);

  /** @param {Solved | undefined} solved nothing while this view is closed, or its solve is not ready */
  function draw(solved) {
    if (!solved) return question.drop();
    const { seed, seat: side, answers } = page.state;
    if (!seed) return page.set({ seed: newSeed() }, { restates: "" });
    const { name, spot, solution } = solved;
    if (name !== scoredSolve) played.clear();
    scoredSolve = name;
    for (const [at, label] of [...seat.querySelectorAll(".segments span")].slice(1).entries()) {
      fill(label, solution.names[at]);
    }
    question.ask([name, seed, side, answers], async ({ post }) => {
      const hand = await post("solve-play", { spot, seed, seat: side, answers });
      const key = `${seed} ${hand.seat}`;
      const before = played.get(key) ?? [];
      played.set(key, [...before, ...hand.marks.slice(before.length)]);
      form.showNotices();
      fill(score, scoreOf([...played.values()].filter((marks) => marks.length > 0)));
      const choose = (/** @type {string} */ action) => act({ answers: [...hand.answers, action].join(", ") });
      const next = button("Next hand", deal, { look: "primary" });
      skip.hidden = hand.over;
      next.classList.add("once");
      fill(
        answer,
        table(hand, hand.over ? row(next) : actionButtons(hand, undefined, choose)),
        marksPanel(page, hand),
      );
      if (acted) (hand.over ? next : answer.querySelector("h2"))?.focus({ preventScroll: true });
      acted = false;
    });
  }
  return { element, draw };
}

/** @param {Hand["marks"][]} hands */
function scoreOf(hands) {
  const marks = hands.flat();
  const lost = marks.reduce((sum, { ev_lost }) => sum + (ev_lost ?? 0), 0);
  return [
    stat("Hands", number(hands.length)),
    stat("Right", `${marks.filter(({ right }) => right).length} of ${marks.length}`),
    stat("EV lost", chips(lost)),
  ];
}

/** @param {Hand} hand @param {HTMLElement} controls */
function table(hand, controls) {
  const { names, seat, stacks, steps, marks } = hand;
  /** @param {number} player @param {string | null} cards */
  function place(player, cards) {
    const last = steps
      .slice(steps.findLastIndex((step) => step.player === null) + 1)
      .findLast((step) => step.player === player);
    return h(
      "div",
      { class: "place", role: "group", "aria-label": player === seat ? "Your seat" : "Their seat" },
      h("span", { class: "card-row" }, cardSlots(splitCards(cards ?? ""), 2)),
      h(
        "span",
        {},
        h("strong", {}, names[player], player === seat && " (you)"),
        h("br"),
        `${chips(stacks[player])} behind`,
      ),
      last && h("span", { class: "last-action" }, last.label),
    );
  }
  const story = steps.map(({ player, name, label }) =>
    h("li", {}, player === null ? cardRow(name) : [h("span", { class: "muted" }, names[player]), " ", label]),
  );
  const mark = marks.at(-1);
  const element = panel(
    { title: hand.over ? "Hand over" : "Your turn", aside: mark && verdict(mark) },
    h(
      "div",
      { class: "felt" },
      place(1 - seat, hand.opponent_hand),
      h("div", { class: "middle" }, cardRow(hand.board, "medium"), h("strong", {}, `Pot ${chips(hand.pot)}`)),
      place(seat, hand.hand),
    ),
    h("p", { role: "status" }, hand.summary),
    controls,
    story.length > 0 && h("ol", { class: "story", "aria-label": "The hand so far" }, story),
  );
  element.querySelector("h2")?.setAttribute("tabindex", "-1");
  return element;
}

/** @param {Hand["marks"][number]} mark */
function verdict({ right }) {
  return right ? badge("That was right", "good", "check") : badge("That was a mistake", "bad", "alert");
}

/** The newest decision first. @param {SolverPage} page @param {Hand} hand */
function marksPanel(page, hand) {
  const marks = hand.marks.map((mark, at) => {
    const rows = mark.labels.map((label, action) => [
      label,
      often(mark.frequencies[action]),
      evText(mark.action_ev[action], mark.pot),
    ]);
    const study = () => page.set({ view: "", line: mark.line.join(", "), hand: hand.hand });
    return h(
      "div",
      { class: "marked" },
      callout(mark.right ? "good" : "bad", mark.summary),
      dataTable({
        twoLines: true,
        label: `Decision ${at + 1}`,
        columns: [capitalised(mark.street), "The solution plays", "EV"],
        rows,
        current: mark.labels.indexOf(mark.given),
      }),
      row(button("See the whole strategy here", study, { look: "quiet" })),
    );
  });
  return panel(
    {
      title: "Your decisions",
      aside: hand.won !== null && h("span", { class: "muted" }, `Result ${worth(hand.won)}`),
    },
    marks.length > 0
      ? marks.reverse()
      : hint(
          "Your opponent plays the solution. Each of your decisions is marked here, by the EV that it gives up.",
        ),
  );
}

/** Steps through the open hand, whose marks fill in as they come. */

import { sliderField } from "../../forms/fields.js";
import { callout, panel } from "../../ui/blocks.js";
import { button, iconButton } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { capitalised, percent } from "../../ui/format.js";
import { aside, hint } from "../shared/layout.js";
import { decisionLine } from "./decisions.js";
import { describe, felt } from "./felt.js";
import { markPanel } from "./mark-panel.js";
import { rangeGrids } from "./mark-ranges.js";
import { markRequests } from "./mark-request.js";
import { money, won } from "./session.js";

/** @import { Marks } from "./mark-request.js" */
/** @import { Hand, Replay, Turn } from "./session.js" */
/** @import { ReviewPage } from "./state.js" */
/** @import { View } from "./viewer.js" */

/** @param {ReviewPage} page @param {import("./mark-request.js").Listeners} listeners */
export function replayer(page, listeners) {
  const element = h("div");
  const requests = markRequests(page.signal, listeners);
  /** @type {View["open"]} */
  let shown;
  let showStep = () => {};
  return {
    element,
    showStep: () => showStep(),
    /** @param {View} view */
    show(view) {
      const { open } = view;
      element.hidden = !open;
      if (!open) requests.stop();
      else if (open !== shown)
        showStep = replay(page, view, open, element, (show) => requests.ask(open, view, show));
      shown = open;
      showStep();
    },
  };
}

/**
 * @param {ReviewPage} page @param {View} view @param {Replay} open @param {HTMLElement} element
 * @param {(show: (marks: Marks) => void) => void} askForMarks
 */
function replay(page, view, open, element, askForMarks) {
  const { hand, frames, turns } = open;
  const count = frames.length;
  /** @type {Marks} */
  let marks = { done: false };
  const within = (/** @type {number} */ step) => Math.min(Math.max(step, 1), count);
  const step = () => within(Math.trunc(Number(page.state.step)) || openingStep(open, marks));
  const goTo = (/** @type {number} */ wanted) => page.set({ step: String(within(wanted)) }, { typing: true });

  const table = h("div");
  const now = h("p", { class: "replay-now", role: "status" });
  const slider = sliderField(
    { label: "Step", min: 1, max: count, format: (value) => `${value} of ${count}` },
    (value) => goTo(Number(value)),
  );
  const back = iconButton("arrow", "Previous step", () => goTo(step() - 1));
  const on = iconButton("arrow", "Next step", () => goTo(step() + 1));
  const line = decisionLine(open, goTo);
  const status = h("div", { class: "replay-verdict", role: "status" });
  const mark = h("div", { class: "mark", role: "group", "aria-label": "The decision" });
  const ranges = h("div", { class: "replay-ranges", role: "group", "aria-label": "The ranges" });
  const notices = h("div", { class: "replay-notes" });
  const stakes = `${money(hand.small_blind)}/${money(hand.big_blind)} ${hand.currency}`;
  const when = hand.time?.slice(0, 16).replace("T", " ");
  const source = `${hand.id ? `Hand #${hand.id}, ` : ""}${hand.file}, line ${hand.line}`;
  const controls = h("div", { class: "replay-controls" }, back, slider.element, on);
  const replayed = panel(
    { title: "Replay", aside: aside([stakes, when].filter(Boolean).join(" · ")) },
    h(
      "div",
      { class: turns.length > 0 ? "replay halves" : "replay" },
      h("div", { class: "stack replay-felt" }, table, now, controls, outcome(hand)),
      turns.length > 0 && h("div", { class: "stack replay-marks" }, status, line.element, mark),
      ranges,
    ),
    notices,
    hand.notices.map((notice) => callout("warn", notice)),
    hint(source),
  );
  fill(element, replayed);
  /** @type {Turn | undefined} */
  let drawn;

  function showStep() {
    if (count === 0) return;
    slider.show(String(step()));
    const frame = frames[step() - 1];
    fill(table, felt(hand, frame));
    fill(now, describe(hand.steps[frame.step]));
    const turn = turns.findLast((each) => each.step <= frame.step) ?? turns[0];
    line.showCurrent(turn?.step);
    if (turn === drawn) return;
    drawn = turn;
    fill(mark, ...markPanel(view, open, turn, marks));
    fill(ranges, rangeGrids(marks.answer?.decisions ?? [], turn.step));
  }

  /** @param {Marks} come */
  function showMarks(come) {
    marks = come;
    const { answer, done, refusal } = marks;
    line.showMarks(answer?.decisions ?? []);
    status.ariaBusy = String(!done);
    if (refusal) {
      const again = button("Try again", () => askForMarks(showMarks));
      fill(status, callout("warn", `This hand could not be marked: ${refusal.message}`), again);
    } else fill(status, h("b", {}, done ? answer?.summary : "Marking…"), aside("Sizes are in big blinds"));
    fill(
      notices,
      answer?.notices.map((notice) => hint(`${capitalised(notice)}.`)),
    );
    notices.hidden = !notices.hasChildNodes();
    drawn = undefined;
    showStep();
  }

  askForMarks(showMarks);
  return showStep;
}

/** A hand opens on its dearest mistake, or else on the last bet that the hero faced or made. @param {Replay} open @param {Marks} marks */
function openingStep({ hand, turns, frames }, { answer, done }) {
  const mistakes = (done && answer?.decisions.filter(({ mistake }) => mistake)) || [];
  const [dearest] = mistakes.sort((one, other) => (other.ev_lost ?? 0) - (one.ev_lost ?? 0));
  return ((dearest ?? hand.decisions.at(-1) ?? turns.at(-1))?.step ?? frames.length - 1) + 1;
}

/** @param {Hand} hand */
function outcome({ hero, net, adjusted_net: adjusted, all_in: street, players }) {
  if (hero === null) return null;
  const equity = players.find((player) => player.name === hero)?.equity ?? null;
  const when = street === "preflop" ? "before the flop" : `on the ${street}`;
  const luck = equity !== null && [
    ` All in ${when} with ${percent(equity)}, which was worth `,
    won(adjusted),
    ".",
  ];
  return h("p", {}, "Net ", won(net), ".", luck);
}

/** Steps through the open hand. */

import { sliderField } from "../../forms/fields.js";
import { callout, panel } from "../../ui/blocks.js";
import { iconButton } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { percent } from "../../ui/format.js";
import { aside, hint } from "../shared/layout.js";
import { decisionList } from "./decisions.js";
import { describe, felt } from "./felt.js";
import { money, won } from "./session.js";

/** @import { ReviewPage } from "./state.js" */
/** @import { Hand } from "./session.js" */
/** @import { View } from "./viewer.js" */

/** Open a hand, and bring the replayer into view: on a phone it is below the list. @param {ReviewPage} page @param {string} key */
export function openHand(page, key) {
  page.set({ hand: key, step: "" });
  document.querySelector(".replay-table")?.scrollIntoView({ block: "nearest" });
}

/** @param {ReviewPage} page */
export function replayer(page) {
  const element = h("div");
  /** @type {View["open"]} */
  let shown;
  let showStep = () => {};
  return {
    element,
    showStep: () => showStep(),
    /** @param {View} view */
    show({ open }) {
      element.hidden = !open;
      if (open && open !== shown) showStep = replay(page, tabled(open.hand), element);
      shown = open;
      showStep();
    },
  };
}

/** Histories show hands after the river, but all-in hands are turned up before the rest is dealt. @param {Hand} hand */
function tabled(hand) {
  const { steps } = hand;
  const first = steps.findIndex((step) => step.action === "show");
  const before = steps.slice(0, first).findLastIndex((step) => step.action !== "deal");
  if (first < 0 || before < 0) return hand;
  const rest = steps.slice(before + 1);
  const shows = rest
    .filter((step) => step.action === "show")
    .map((step) => ({ ...step, street: steps[before].street }));
  return {
    ...hand,
    steps: [...steps.slice(0, before + 1), ...shows, ...rest.filter((step) => step.action !== "show")],
  };
}

/** @param {ReviewPage} page @param {Hand} hand @param {HTMLElement} element */
function replay(page, hand, element) {
  const count = hand.steps.length;
  // A hand opens on the hero's last decision, which is most often the one in question.
  const opening = (hand.decisions.at(-1)?.step ?? count - 1) + 1;
  const within = (/** @type {number} */ step) => Math.min(Math.max(step, 1), count);
  const step = () => within(Math.trunc(Number(page.state.step)) || opening);
  const goTo = (/** @type {number} */ wanted) => page.set({ step: String(within(wanted)) }, { typing: true });

  const table = h("div");
  const now = h("p", { class: "replay-now", role: "status" });
  const slider = sliderField(
    { label: "Step", min: 1, max: count, format: (value) => `${value} of ${count}` },
    (value) => goTo(Number(value)),
  );
  const back = iconButton("arrow", "Previous step", () => goTo(step() - 1));
  const on = iconButton("arrow", "Next step", () => goTo(step() + 1));
  const decisions = decisionList(hand, goTo);
  const stakes = `${money(hand.small_blind)}/${money(hand.big_blind)} ${hand.currency}`;
  const when = hand.time?.slice(0, 16).replace("T", " ");
  const source = `${hand.id ? `Hand #${hand.id}, ` : ""}${hand.file}, line ${hand.line}`;
  fill(
    element,
    panel(
      { title: "Replay", aside: aside([stakes, when].filter(Boolean).join(" · ")) },
      table,
      now,
      h("div", { class: "replay-controls" }, back, slider.element, on),
      decisions.element,
      outcome(hand),
      hand.notices.map((notice) => callout("warn", notice)),
      hint(source),
    ),
  );
  return () => {
    if (count === 0) return;
    slider.show(String(step()));
    fill(table, felt(hand, step() - 1));
    fill(now, describe(hand.steps[step() - 1]));
    decisions.mark(step() - 1);
  };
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

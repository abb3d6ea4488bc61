/** The hand so far. A press on any part of it goes back there, to put it right. */

import { panel } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { capitalised, counted } from "../../ui/format.js";
import { hint } from "../shared/layout.js";
import { faces } from "./deck.js";
import { lineOf } from "./state.js";

/** @import { Child } from "../../ui/dom.js" */
/** @import { Editing } from "./editing.js" */
/** @import { Hand } from "./state.js" */

/** @param {Editing} editing */
export function story(editing) {
  const streets = h("dl", { class: "live-story" });
  const note = hint();
  const restart = button("Start again", () => editing.nextHand(), { look: "quiet" });
  const element = panel({ title: "The hand so far", aside: restart }, streets, note);
  element.classList.add("answer");
  element.hidden = true;

  /** @param {string} at @param {Child} label */
  const step = (at, label) => button(label, () => editing.goTo(at), { look: "chip" });

  /** @param {string} name @param {Child} steps */
  const street = (name, steps) => [h("dt", {}, capitalised(name)), h("dd", {}, steps)];

  return {
    element,
    /** @param {Hand} hand */
    show(hand) {
      const own = hand.seats[hand.hero ?? -1];
      element.hidden = !own;
      if (!own) return;
      const rows = [...new Set(hand.steps.map((each) => each.street))].map((name) => {
        const steps = hand.steps.filter((each) => each.street === name);
        return street(
          name,
          steps.map(({ entry, words, cards }) =>
            step(String(entry), [capitalised(words), cards && faces(cards)]),
          ),
        );
      });
      fill(
        streets,
        street("You", [step("seat", own.name), own.cards && step("cards", faces(own.cards))]),
        ...rows,
      );
      const waiting = lineOf(editing.page.state).length - (editing.placeFor(hand) || 0);
      fill(
        note,
        "Press any part to put it right.",
        waiting > 0 && ` Held for later: ${counted(waiting, "step")}.`,
      );
    },
  };
}

/** Each seat's equity in a strip that floats on a phone, where the seats run past the first screen. */

import { fill, h } from "../../ui/dom.js";
import { percent } from "../../ui/format.js";
import { icon } from "../../ui/icons.js";
import { seatName } from "../shared/seats.js";

export function equityGlance() {
  // It only repeats the seats, so a screen reader is spared it.
  const element = h("div", { class: "equity-glance answer", "aria-hidden": true });
  /** @param {import("./answers.js").Equity} [answer] */
  function show(answer) {
    const seats = answer?.players.map(({ equity, leader }, seat) =>
      h(
        "span",
        { class: leader ? "good" : "neutral" },
        h("small", {}, leader && icon("crown"), seatName(seat)),
        h("b", {}, percent(equity)),
      ),
    );
    fill(element, seats);
  }
  return { element, show };
}

/** The seats round a table: press one to see its decision. */

import { fill, h } from "../../ui/dom.js";
import { number } from "../../ui/format.js";

/** @import { Decision, Solved } from "./state.js" */

/** @param {(seat: number) => void} onPress */
export function felt(onPress) {
  const middle = h("p", { class: "felt-middle" });
  const element = h("div", { class: "short-felt", role: "group", "aria-label": "Seats" }, middle);
  /** Kept between draws, with their focus. @type {HTMLButtonElement[]} */
  const seats = [];

  /** @param {Solved} solved @param {number} shown @param {Decision | undefined} decision */
  function draw({ stacks, positions, blinds, all_in_by_posting: forced }, shown, decision) {
    while (seats.length > stacks.length) seats.pop()?.remove();
    for (const [seat, stack] of stacks.entries()) {
      seats[seat] ??= element.appendChild(
        h("button", { type: "button", on: { click: () => onPress(seat) } }),
      );
      const allIn = forced.includes(seat) || decision?.against.includes(seat);
      const state = allIn ? "all in" : seat < shown ? "folds" : seat === shown ? "to act" : "waits";
      // Clockwise from the top, with the big blind at the upper left.
      const angle = (2 * Math.PI * seat) / stacks.length;
      const button = seats[seat];
      const bulge = (/** @type {number} */ along) => Math.sign(along) * Math.abs(along) ** 0.75;
      button.style.setProperty("--x", bulge(Math.sin(angle)).toFixed(3));
      button.style.setProperty("--y", (-Math.cos(angle)).toFixed(3));
      button.ariaPressed = String(seat === shown);
      button.dataset.state = state;
      fill(
        button,
        h("b", {}, positions[seat]),
        " ",
        h("span", {}, `${number(stack / blinds[1], 1)} bb`),
        " ",
        h("small", {}, state),
      );
    }
    element.style.setProperty("--seats", String(stacks.length));
    fill(middle, `Blinds ${number(blinds[0])}/${number(blinds[1])}`);
  }
  return { element, draw };
}

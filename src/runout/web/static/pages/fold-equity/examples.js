/** Bets that every player meets, one press away. */

import { button } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { defaults } from "./state.js";

/** @import { Page } from "../../shell/pages.js" */

const EXAMPLES = [
  { name: "Quarter pot", bet: "25", pot: "100" },
  { name: "Half pot", bet: "50", pot: "100" },
  { name: "Full pot", bet: "100", pot: "100" },
  { name: "Overbet", bet: "200", pot: "100" },
  { name: "Tiny stab", bet: "10", pot: "200" },
  { name: "Blocking bet", bet: "20", pot: "200" },
  { name: "Turn barrel", bet: "350", pot: "500" },
  { name: "River bluff", bet: "150", pot: "150" },
  { name: "Double pot", bet: "80", pot: "40" },
  { name: "Preflop jam", bet: "10", pot: "1.5", preflop: "yes" },
];

/** @param {Page<typeof defaults>} page */
export function exampleButtons(page) {
  const buttons = EXAMPLES.map(({ name, ...given }) => {
    const spot = { ...defaults, ...given };
    const label = h("span", {}, name, " ", h("small", {}, `${spot.bet} into ${spot.pot}`));
    const element = button(label, () => page.set(spot));
    // The Tab key does not scroll to a button that is partly in view.
    element.addEventListener("keyup", () => element.scrollIntoView({ block: "nearest", inline: "nearest" }));
    page.watch((state) => {
      const keys = /** @type {(keyof typeof defaults)[]} */ (Object.keys(spot));
      element.ariaPressed = String(keys.every((key) => state[key] === spot[key]));
    });
    return element;
  });
  return h("div", { class: "examples", role: "group", "aria-label": "Examples" }, buttons);
}

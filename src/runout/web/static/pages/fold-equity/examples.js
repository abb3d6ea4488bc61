/** Bets that every player meets, one press away. */

import { button } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";

/** @import { Page } from "../../shell/pages.js" */
/** @import { example } from "./page.js" */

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
  { name: "Preflop jam", bet: "10", pot: "1.5" },
];

/** @param {Page<typeof example>} page */
export function exampleButtons(page) {
  const buttons = EXAMPLES.map(({ name, bet, pot }) => {
    // A bet faced or a short stack, left from before, could make the example illegal.
    const load = () => page.set({ bet, pot, facing: "", stack: "" });
    const element = button(h("span", {}, name, " ", h("small", {}, `${bet} into ${pot}`)), load);
    page.watch((state) =>
      element.setAttribute("aria-pressed", String(state.bet === bet && state.pot === pot)),
    );
    return element;
  });
  return h("div", { class: "examples", role: "group", "aria-label": "Examples" }, buttons);
}

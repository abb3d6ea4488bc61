/** The list of hands, or the replay of the one that is open, with a way to its neighbours. */

import { callout } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { goTo } from "./figures.js";
import { handList } from "./hand-list.js";
import { leakHeading } from "./leaks.js";
import { replayer } from "./replayer.js";

/** @import { ReviewPage } from "./state.js" */
/** @import { View } from "./viewer.js" */

const MISSING =
  "The hand that this link names is not here. It may have been deleted, or be kept on another device.";

/** @param {ReviewPage} page @param {import("./mark-request.js").Listeners} listeners */
export function handsView(page, listeners) {
  const [list, replay] = [handList(page), replayer(page, listeners)];
  const leak = leakHeading(page);
  const missing = h("div", { role: "status", hidden: true });
  /** @param {string} label @param {1 | -1} way */
  function neighbour(label, way) {
    const control = button(label, () => list.openNeighbour(way));
    control.ariaLabel = `${label} hand`;
    return { way, control };
  }
  const neighbours = [neighbour("Previous", -1), neighbour("Next", 1)];
  const back = button("Back to the list", () => goTo(page, { hand: "", step: "" }));
  const controls = neighbours.map(({ control }) => control);
  const bar = h(
    "div",
    { class: "row spread replay-bar", hidden: true },
    back,
    h("div", { class: "row" }, controls),
  );
  // A link that brings a hand's text is followed for that hand.
  let isArriving = Boolean(page.state.text);
  return {
    element: h("div", { class: "stack" }, missing, leak.element, bar, replay.element, list.element),
    showStep: replay.showStep,
    showLeak: leak.show,
    update: list.update,
    /** @param {View} view */
    show(view) {
      list.show(view);
      replay.show(view);
      const wasHidden = bar.hidden;
      bar.hidden = !view.open || !view.several;
      // On a phone, the verdict would otherwise be a screen further down.
      if (wasHidden && !bar.hidden && !page.typing) bar.scrollIntoView({ block: "start" });
      else if (isArriving && view.open && !page.typing) replay.element.scrollIntoView({ block: "start" });
      if (view.open) isArriving = false;
      for (const { way, control } of neighbours) control.ariaDisabled = String(!list.hasNeighbour(way));
      missing.hidden = !view.missing;
      fill(missing, view.missing && callout("warn", MISSING));
    },
  };
}

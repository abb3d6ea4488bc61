/** A leak in plain words: what it costs, what to do instead, and the ways to its hands and to practice. */

import { linkTo } from "../../shell/link.js";
import { button, pageLink } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { counted, number } from "../../ui/format.js";
import { goTo, part } from "./figures.js";
import { filterChip } from "./filters.js";
import { lost } from "./session.js";
import { WHOLE_LIST } from "./state.js";

/** @import { Leak } from "./session.js" */
/** @import { ReviewPage } from "./state.js" */
/** @import { MarkedView, View } from "./viewer.js" */

export const DEAREST_FIRST = "-ev_lost";

/** @param {View} view @param {string} leak its id, or "all" @param {string} [label] */
export function practiceLink({ hands: { held, stored, hero } }, leak, label = "Practise my mistakes") {
  const situation = { leak, held: held.join(), hero_name: hero, kept: stored ? undefined : "no" };
  return pageLink(label, linkTo("practice", situation));
}

/** A cost is spread over all of the hands, so while some wait it is a floor. @param {MarkedView} view @param {Leak} leak */
function cost({ marks }, leak) {
  return [
    marks?.waiting ? "At least " : "",
    h("strong", {}, lost(leak.per_100)),
    " big blinds for 100 hands",
  ];
}

/** @param {ReviewPage} page @param {MarkedView} view @param {Leak} leak */
export function leakCard(page, view, leak) {
  const click = () =>
    goTo(page, { ...WHOLE_LIST, view: "hands", leak: leak.id, sort: DEAREST_FIRST, hand: "", step: "" });
  const hands = button(`See the ${counted(leak.hands, "hand")}`, click, { look: "quiet" });
  hands.classList.add("leak-hands");
  hands.title = `Of your ${number(leak.opportunities)} marked decisions in this kind of spot`;
  return h(
    "li",
    { class: "panel leak" },
    h("h3", {}, leak.title),
    h("p", { class: "leak-cost" }, cost(view, leak)),
    h("p", { class: "leak-advice" }, leak.advice),
    h("div", { class: "row spread" }, hands, practiceLink(view, leak.id, "Practise")),
  );
}

/** Says which leak's hands are in the list. @param {ReviewPage} page */
export function leakHeading(page) {
  /** @param {MarkedView} view */
  const leakIn = ({ marks }) => marks?.leaks.find(({ id }) => id === page.state.leak);
  return part(
    (/** @type {MarkedView} */ view) => [page.state.leak, Boolean(view.open), view.marks],
    (view) => {
      if (!page.state.leak || view.open) return null;
      const leak = leakIn(view);
      const behind =
        leak && `, in ${counted(leak.hands, "hand")} of ${number(leak.opportunities)} in that spot`;
      return h(
        "section",
        { class: "panel leak leak-heading", "aria-label": "The leak" },
        h("h2", {}, leak?.title ?? "One kind of mistake"),
        leak && h("p", { class: "leak-cost" }, cost(view, leak), behind),
        leak && h("p", { class: "leak-advice" }, leak.advice),
        h(
          "div",
          { class: "row spread" },
          filterChip("This leak only", () => page.set({ leak: "", start: "" })),
          practiceLink(view, page.state.leak),
        ),
      );
    },
  );
}

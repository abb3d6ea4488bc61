/** What every figure is narrowed to: dates, and the groups that were pressed. */

import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { nameOf } from "./names.js";
import { held, pairsOf, WHOLE_LIST } from "./state.js";

/** @import { ReviewPage } from "./state.js" */

/** @param {string} label @param {() => void} remove */
export function filterChip(label, remove) {
  const chip = button([label, icon("close")], remove, { look: "chip" });
  chip.ariaLabel = `Remove the filter ${label}`;
  chip.classList.add("once");
  return chip;
}

/** Count only a group's hands from now on. @param {ReviewPage} page @param {string} by @param {string} name */
export function narrow(page, by, name) {
  const others = page.state.only.filter((item) => !item.startsWith(`${by}:`));
  // One group alone tells nothing, so the next step down is shown.
  const next = ["position", "pot_type", "hand"].find(
    (each) => each !== by && !pairsOf(others).some(([key]) => key === each),
  );
  page.set({ ...WHOLE_LIST, only: held([...others, `${by}:${name}`]), by: next ?? by, hand: "", step: "" });
}

/** The chips of `only`. They are shown here and again beside the groups. @param {ReviewPage} page */
export function onlyChips(page) {
  const element = h("div", { class: "row tight only" });
  page.watch(({ only }) => {
    const chips = pairsOf(only).map(([key, value]) =>
      filterChip(`${nameOf(key)}: ${value}`, () =>
        page.set({ only: held(only.filter((item) => item !== `${key}:${value}`)), start: "" }),
      ),
    );
    fill(element, chips);
  });
  return element;
}

/** @param {ReviewPage} page */
export function filterBar(page) {
  /** @param {"since" | "until"} key @param {string} label */
  function day(key, label) {
    const input = h("input", { type: "date", class: "input", max: "9999-12-31" });
    input.addEventListener("input", () => page.set({ [key]: input.value, start: "" }, { typing: true }));
    page.watch((state) => {
      if (input.value !== state[key]) input.value = state[key];
    });
    return h("label", {}, h("span", { class: "muted" }, label), input);
  }
  const dates = h("div", { class: "review-dates" }, day("since", "From"), day("until", "To"));
  const element = h(
    "div",
    { class: "row spread", role: "group", "aria-label": "Filters" },
    onlyChips(page),
    dates,
  );
  let wanted = false;
  function update() {
    const { only, since, until } = page.state;
    element.hidden = !(wanted || since || until || only.some(Boolean));
  }
  page.watch(update);
  return {
    element,
    /** @param {import("./viewer.js").View} view */
    show({ several, source }) {
      wanted = several && !source.sample;
      update();
    },
  };
}

/** What every figure is narrowed to: a hero, a game, a currency, dates, and the groups that were pressed. */

import { gameName } from "../../cards/games.js";
import { choiceField } from "../../forms/fields.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { part } from "./figures.js";
import { LISTED_FILTERS, nameOf } from "./names.js";
import { held, pairsOf, WHOLE_LIST } from "./state.js";

/** @import { Form } from "../../forms/form.js" */
/** @import { Stats } from "./session.js" */
/** @import { defaults, ReviewPage } from "./state.js" */
/** @import { View } from "./viewer.js" */

/** The label of each listed filter, by its form in `only`. */
const LISTED = new Map(
  Object.entries(LISTED_FILTERS).flatMap(([key, values]) =>
    Object.entries(values).map(([value, label]) => [`${key}:${value}`, label]),
  ),
);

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

/** @param {ReviewPage} page */
function onlyChips(page) {
  const element = h("div", { class: "row tight only" });
  page.watch(({ only }) => {
    const chips = pairsOf(only).map(([key, value]) =>
      filterChip(LISTED.get(`${key}:${value}`) ?? `${nameOf(key)}: ${value}`, () =>
        page.set({ only: held(only.filter((item) => item !== `${key}:${value}`)), start: "" }),
      ),
    );
    fill(element, chips);
  });
  return element;
}

/** A list from which a filter is added. It replaces any other of its kind. @param {ReviewPage} page */
function filterList(page) {
  const options = [...LISTED].map(([value, label]) => h("option", { value }, label));
  const prompt = h("option", { value: "" }, "Add a filter…");
  const list = h("select", { class: "input", "aria-label": "Add a filter" }, prompt, options);
  list.addEventListener("change", () => {
    const [[key] = []] = pairsOf([list.value]);
    const others = page.state.only.filter((item) => !item.startsWith(`${key}:`));
    page.set({ ...WHOLE_LIST, only: held([...others, list.value]), hand: "", step: "" });
  });
  // It keeps its choice while that holds, so that the arrow keys can go on to the next.
  page.watch(({ only }) => {
    if (!only.includes(list.value)) list.value = "";
  });
  return list;
}

/** @param {ReviewPage} page @param {Stats} answer */
function gameChoice(page, { game, games }) {
  if (games.length < 2) return null;
  const options = games.map((each) => h("option", { value: each, selected: each === game }, gameName(each)));
  const select = h("select", { class: "input games", "aria-label": "Game" }, options);
  select.addEventListener("change", () =>
    page.set({ ...WHOLE_LIST, game: select.value, currency: "", hand: "", step: "" }),
  );
  return select;
}

/** @param {ReviewPage} page @param {View} view */
function currencyChoice(page, { stats: { currencies }, currency }) {
  if (currencies.length < 2) return null;
  const choices = currencies.map((each) => /** @type {const} */ ([each, each]));
  const field = choiceField({ label: "Currency", choices }, (chosen) =>
    page.set({ ...WHOLE_LIST, currency: chosen, hand: "", step: "" }),
  );
  field.show(currency);
  field.element.classList.add("currencies");
  return field.element;
}

/** @param {Form<typeof defaults>} form */
export function filterBar(form) {
  const { page } = form;
  /** @param {"since" | "until"} key @param {string} label */
  function day(key, label) {
    const input = h("input", { type: "date", class: "input", max: "9999-12-31" });
    input.addEventListener("input", () => page.set({ [key]: input.value, start: "" }, { typing: true }));
    page.watch((state) => {
      if (input.value !== state[key]) input.value = state[key];
    });
    return h("label", {}, h("span", { class: "muted" }, label), input);
  }
  const hero = form.text("hero", {
    label: "Hero",
    placeholder: "Detected",
    hint: "One name, or several: A, B",
  });
  const fields = h(
    "div",
    { class: "review-fields", hidden: true },
    hero,
    filterList(page),
    day("since", "From"),
    day("until", "To"),
  );
  /** @param {boolean} open */
  function unfold(open) {
    fields.hidden = !open;
    toggle.ariaExpanded = String(open);
  }
  const toggle = button(["Filters", icon("down")], () => unfold(Boolean(fields.hidden)), {
    look: "quiet",
  });
  unfold(false);
  // What narrows the figures is never out of sight.
  page.watch(({ hero, since, until }) => (hero || since || until) && unfold(true));
  const choices = part(
    ({ stats, currency }) => [JSON.stringify([stats.game, stats.games, stats.currencies]), currency],
    (view) => [gameChoice(page, view.stats), currencyChoice(page, view)],
  );
  choices.element.className = "row review-part";
  const first = h("div", { class: "row review-narrowing" }, onlyChips(page), choices.element, toggle);
  return {
    element: [first, fields],
    /** @param {View} view */
    show(view) {
      choices.show(view);
      if (view.stats.hand_count && !view.total) unfold(true);
    },
  };
}

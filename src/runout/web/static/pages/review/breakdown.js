/** Where the hero wins and loses: a table of groups, or a grid of starting hands. */

import { choiceField } from "../../forms/fields.js";
import { CLASSES, SIDE } from "../../range/classes.js";
import { linkTo } from "../../shell/link.js";
import { dataTable, foldOut, panel } from "../../ui/blocks.js";
import { pageLink } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { counted, number, percent, signed } from "../../ui/format.js";
import { gain } from "../shared/explanation.js";
import { aside, hint } from "../shared/layout.js";
import { DEALT_IN, frequency, goTo, opener, part, rough, showHands } from "./figures.js";
import { narrow } from "./filters.js";
import { GROUPINGS, nameOf } from "./names.js";
import { duration, headline, hourlyRate } from "./session.js";

/** @import { Group, Opens } from "./session.js" */
/** @import { ReviewPage } from "./state.js" */

const MOST_ROWS = 50;
const BY_THE_CLOCK = ["day", "sitting", "tournament"];
const COLUMNS = /** @type {const} */ (["vpip", "pfr", "three_bet", "c_bet", "saw_flop"]);
/** @type {Record<string, string>} */
const HINTS = {
  position: "Everyone loses in the blinds: folding every hand costs 50 bb/100 in SB and 100 in BB.",
  sitting: "A sitting ends when no hand begins, at any table, for over half an hour.",
  depth: "Depth is the effective stack as the hand began, in big blinds.",
  opponent: "These are your own figures, in the hands that each was dealt in to.",
};
// The big blinds a hand at which a cell of the grid has its fullest colour.
const FULL_COLOUR = 2;

/** Whether the opening ranges are folded out, which outlasts a visit to one of them. */
let rangesShown = false;

/** @param {ReviewPage} page */
export function breakdown(page) {
  const choice = choiceField({ label: "Group by", choices: Object.entries(GROUPINGS) }, (by) =>
    page.set({ by }),
  );
  page.watch(({ by }) => choice.show(by));
  const body = part(
    ({ stats, currency }) => [stats, currency],
    ({ stats: { by, game, groups, opening_ranges: ranges }, currency }) => {
      const own = groups.filter((group) => group.currency === currency);
      const opens = ranges.filter((range) => range.currency === currency);
      if (!by) return null;
      if (by === "hand" && game.startsWith("omaha"))
        return h("p", { class: "muted" }, "Starting hands are grouped in Hold'em and short deck only.");
      return [
        by === "hand" ? grid(page, own) : table(page, by, own),
        opens.length > 0 && openingRanges(opens),
      ];
    },
  );
  const element = panel("Where you win and lose", choice.element, body.element);
  element.classList.add("breakdown");
  return {
    element,
    /** @param {import("./viewer.js").View} view */
    show(view) {
      element.hidden = !view.total;
      body.show(view);
    },
  };
}

/** @param {ReviewPage} page @param {string} by @param {Group[]} groups */
function table(page, by, groups) {
  const timed = BY_THE_CLOCK.includes(by);
  const ordered = timed ? [...groups].reverse() : groups;
  const shown = timed || by === "opponent" ? ordered.slice(0, MOST_ROWS) : ordered;
  const statistics = timed ? COLUMNS.slice(0, 2) : COLUMNS;
  const rows = shown.map((group) => {
    const own = `${by}:${group.name}`;
    const behind = [own, DEALT_IN];
    function click() {
      narrow(page, by, group.name);
      // On a phone the groups are long, and the next ones may end above the screen.
      if (element.getBoundingClientRect().top < 0) goTo(page, {});
    }
    // Only a rate that is beyond its margin is coloured as a gain or a loss.
    const rate = group.beyond_margin
      ? gain(group.win_rate, 1)
      : rough(group.small_sample, signed(group.win_rate, 1));
    return [
      h(
        "button",
        { type: "button", class: "opener", title: "Count only these hands", on: { click } },
        group.name,
      ),
      opener(page, number(group.hands), behind),
      opener(page, headline(group, "net"), behind, "net"),
      opener(
        page,
        [rate, group.margin !== null && h("small", {}, ` ±${number(group.margin, 0)}`)],
        behind,
        "net",
      ),
      opener(page, headline(group, "adjusted_net"), behind, "adjusted_net"),
      ...(timed ? [duration(group.hours), hourlyRate(group)] : []),
      ...statistics.map((key) => frequency(page, group, key, [own])),
    ];
  });
  const columns = [nameOf(by), "Hands", "Net", "bb/100", "Adjusted"];
  if (timed) columns.push("Time", "Per hour");
  columns.push(...statistics.map(nameOf));
  const element = dataTable({ label: `By ${nameOf(by).toLowerCase()}`, columns, rows });
  for (const cell of element.querySelectorAll("td")) cell.dataset.name = columns[cell.cellIndex];
  return [
    element,
    hint(
      "Press a name to count only its hands, or a figure to list them. ",
      "* marks a small sample, and a win rate is coloured only when it is beyond its margin. ",
      HINTS[by],
      shown.length < groups.length &&
        (timed
          ? ` These are the latest ${MOST_ROWS}; set a last day to see earlier ones.`
          : ` These are the ${MOST_ROWS} met most often.`),
    ),
  ];
}

/** @param {ReviewPage} page @param {Group[]} groups */
function grid(page, groups) {
  const byName = new Map(groups.map((group) => [group.name, group]));
  const cells = CLASSES.map(({ name }) => {
    const group = byName.get(name);
    if (!group) return h("span", {}, name);
    const each = group.win_rate / 100;
    const title = `${name}: ${signed(each, 1)} big blinds a hand, over ${counted(group.hands, "hand")}`;
    const attributes = {
      type: "button",
      class: each > 0 ? "good" : each < 0 ? "bad" : "neutral",
      title,
      "aria-label": title,
      vars: { "--level": Math.min(Math.abs(each) / FULL_COLOUR, 1) },
      on: { click: () => showHands(page, [`hand:${name}`]) },
    };
    return h("button", attributes, name, h("small", {}, signed(each, Math.abs(each) < 9.95 ? 1 : 0)));
  });
  const unknown = byName.get("unknown");
  return [
    h(
      "div",
      { class: "results-grid", role: "group", "aria-label": "By starting hand", vars: { "--side": SIDE } },
      cells,
    ),
    hint(
      "Big blinds won a hand. Press one to list its hands. ",
      groups.some((group) => group.small_sample) &&
        "One starting hand is a small sample: a single pot can decide its colour. ",
      unknown && [opener(page, counted(unknown.hands, "hand"), ["hand:unknown"]), " did not show the cards."],
    ),
  ];
}

/** @param {Opens[]} ranges */
function openingRanges(ranges) {
  const items = ranges.map(({ position, text, made, opportunities, unseen, small_sample: small }) =>
    h(
      "li",
      { "aria-label": position },
      h("b", {}, position),
      h(
        "span",
        {},
        rough(small, percent(made / opportunities, 0)),
        aside(
          ` ${number(made)} of ${number(opportunities)}${unseen ? `; ${counted(unseen, "starting hand")} not yet dealt` : ""}`,
        ),
      ),
      text && pageLink("Open in Ranges", linkTo("ranges", { seats: [{ range: text }] })),
    ),
  );
  const element = foldOut(
    "The range that you open from each seat",
    h("ul", { class: "opening-ranges" }, items),
    hint(
      "What you raised when it was folded to you, each hand weighted by how often. ",
      ranges.some(({ unseen }) => unseen) && "A hand not yet dealt there is left out, even aces.",
    ),
  );
  element.open = rangesShown;
  element.addEventListener("toggle", () => {
    rangesShown = element.open;
  });
  return element;
}

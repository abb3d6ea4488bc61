/** How the hero plays beside the solution, with the same cards in the same spots. */

import { choiceField } from "../../forms/fields.js";
import { CLASSES, SIDE } from "../../range/classes.js";
import { dataTable, meter, panel } from "../../ui/blocks.js";
import { h } from "../../ui/dom.js";
import { counted, number, percent } from "../../ui/format.js";
import { aside, hint } from "../shared/layout.js";
import { opener, part, rough } from "./figures.js";
import { DEAREST_FIRST } from "./leaks.js";
import { STATISTICS } from "./names.js";

/** @import { Marks } from "./session.js" */
/** @import { ReviewPage } from "./state.js" */
/** @import { MarkedView } from "./viewer.js" */

const ENOUGH_SPOTS = 20;
// A hand is outlined where the hero and the solution open it this much more or less often.
const FAR_APART = 0.6;

/** @param {ReviewPage} page */
export function besideTheSolution(page) {
  return part(
    (/** @type {MarkedView} */ { marks }) => [marks, page.state.seat],
    ({ marks }) =>
      marks &&
      marks.statistics.length > 0 &&
      h("div", { class: "beside" }, statistics(page, marks), openings(page, marks)),
  );
}

/** @param {ReviewPage} page @param {Marks} marks */
function statistics(page, { statistics: all, waiting }) {
  const rows = all.map(({ name, label, opportunities, played, solution }) => {
    const share = (/** @type {number} */ value) => rough(opportunities < ENOUGH_SPOTS, percent(value, 0));
    return [
      name in STATISTICS ? opener(page, label, [`opportunity:${name}`], DEAREST_FIRST) : label,
      number(opportunities),
      [share(played), meter(played)],
      [share(solution), meter(solution)],
    ];
  });
  return panel(
    { title: "You and the solution", aside: waiting > 0 && aside("so far") },
    dataTable({ label: "You and the solution", columns: ["Statistic", "Spots", "You", "Solution"], rows }),
    hint(
      "The solution has your cards, in your marked spots. ",
      all.some(({ opportunities }) => opportunities < ENOUGH_SPOTS) &&
        "*\u00a0marks too few spots to compare. ",
      waiting > 0 && "The largest pots are marked first, so these are not yet your usual figures.",
    ),
  );
}

/** @param {ReviewPage} page @param {Marks} marks */
function openings(page, { openings: seats, waiting }) {
  const seat = seats.find(({ position }) => position === (page.state.seat || "BTN")) ?? seats[0];
  if (!seat) return null;
  const choices = seats.map(({ position }) => /** @type {const} */ ([position, position]));
  const choice = choiceField({ label: "Seat", choices }, (position) => page.set({ seat: position }));
  choice.show(seat.position);
  const { opened, should, dealt } = seat;
  const isOff = (/** @type {string} */ name) => Math.abs(opened[name] - should[name]) > FAR_APART;
  /** @param {(name: string) => boolean} test */
  const named = (test) => CLASSES.flatMap(({ name }) => (isOff(name) && test(name) ? name : [])).join(", ");
  const [extra, missed] = [
    named((name) => opened[name] > should[name]),
    named((name) => opened[name] < should[name]),
  ];

  /** @param {string} title @param {Record<string, number>} shares @param {(name: string) => string} detail */
  function grid(title, shares, detail) {
    const cells = CLASSES.map(({ name }) => {
      const kind = name in shares ? (isOff(name) ? "known off" : "known") : null;
      return h(
        "span",
        { class: kind, title: `${name}: ${detail(name)}`, vars: { "--share": shares[name] ?? 0 } },
        name,
      );
    });
    const picture = { class: "opening-grid", role: "img", "aria-label": title, vars: { "--side": SIDE } };
    return h("div", {}, h("h3", {}, title), h("div", picture, cells));
  }
  return panel(
    { title: waiting ? "Opening hands so far" : "Opening hands", aside: choice.element },
    h(
      "div",
      { class: "opening-grids" },
      grid("What you opened", opened, (name) =>
        name in dealt
          ? `opened ${number(opened[name] * dealt[name], 0)} of ${number(dealt[name])}`
          : "not dealt",
      ),
      grid("What the solution opens", should, (name) => percent(should[name], 0)),
    ),
    h(
      "p",
      {},
      `When it was folded to you, in ${counted(seat.opportunities, "hand")}, you raised ${percent(seat.played, 0)}. `,
      `With the same cards, the solution raises ${percent(seat.solution, 0)}. `,
      missed && `It opens ${missed}, which you mostly did not. `,
      extra && `It seldom opens ${extra}, which you did.`,
    ),
    hint("A blank hand was not dealt to you there. An outline marks where the two grids are far apart."),
  );
}

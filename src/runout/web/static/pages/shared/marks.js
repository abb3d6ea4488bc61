/** How a mark is shown: its verdict, and each action's EV and frequency. Needs marks.css. */

import { badge, dataTable, meter } from "../../ui/blocks.js";
import { h } from "../../ui/dom.js";
import { percent, signed } from "../../ui/format.js";

/** @typedef {import("../../api/client.js").Answer<"solve-mark">["options"][number]} MarkOption */

export const VERDICTS = /** @type {const} */ ({
  best: { word: "Best", tone: "good", icon: "check" },
  fine: { word: "Fine", tone: "good", icon: "check" },
  mistake: { word: "Mistake", tone: "bad", icon: "alert" },
  unmarked: { word: "Not marked", tone: "neutral", icon: "barred" },
});

/** @param {keyof typeof VERDICTS} verdict */
export function verdictBadge(verdict) {
  const { word, tone, icon } = VERDICTS[verdict];
  return badge(word, tone, icon);
}

/** @param {readonly MarkOption[]} options */
export function optionsTable(options) {
  const rows = options.map(({ label, played, best, right, frequency, ev }) => [
    [
      label,
      played && h("span", { class: `option-tag ${right ? "good" : "bad"}` }, "You"),
      best && h("span", { class: "option-tag good" }, "Best"),
    ],
    h("span", { class: "option-often" }, meter(frequency), percent(Math.round(100 * frequency) / 100, 0)),
    signed(ev),
  ]);
  const table = dataTable({ label: "Each action", columns: ["Action", "How often", "EV, bb"], rows });
  table.classList.add("mark-options");
  return table;
}

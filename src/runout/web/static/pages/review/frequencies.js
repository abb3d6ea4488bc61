/** How the hero plays: each statistic, with the counts that it rests on. */

import { panel, stat } from "../../ui/blocks.js";
import { h } from "../../ui/dom.js";
import { number } from "../../ui/format.js";
import { aside } from "../shared/layout.js";
import { frequency, part } from "./figures.js";
import { STATISTICS } from "./names.js";

const KEYS = /** @type {(keyof typeof STATISTICS)[]} */ (Object.keys(STATISTICS));

/** @param {import("./state.js").ReviewPage} page */
export function frequencies(page) {
  return part(
    ({ total }) => [JSON.stringify(total)],
    ({ total }) => {
      if (!total) return null;
      const figures = KEYS.map((key) => {
        const [[name, meaning], { made, opportunities }] = [STATISTICS[key], total[key]];
        const note = `${number(made)} of ${number(opportunities)}: ${meaning}`;
        return stat(name, frequency(page, total, key, []), { note });
      });
      const caution = total.few_opportunities.length > 0 && aside("* too few to trust");
      return panel({ title: "How you play", aside: caution }, h("div", { class: "frequencies" }, figures));
    },
  );
}

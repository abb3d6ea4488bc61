/** Ranges to start from. They are asked for when the list is first opened. */

import { latest, post, ServerGone } from "../api/client.js";
import { engine } from "../api/transport.js";
import { callout, foldOut } from "../ui/blocks.js";
import { button } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { capitalised, percent } from "../ui/format.js";

/** @import { Answer } from "../api/client.js" */
/** @typedef {Answer<"starter-ranges">["ranges"][number]} Starter */

/** @param {(text: string) => void} onPick gets the range's name, which reads as the range */
export function starterRanges(onPick) {
  const body = h("div", { class: "stack" });
  const element = foldOut("Starter ranges", body);
  const run = latest();
  let listed = false;

  /** @param {{about: string, ranges: Starter[]}} answer */
  function draw({ about, ranges }) {
    const groups = [...new Set(ranges.map(({ group }) => group))].map((group) => {
      const chips = ranges
        .filter((range) => range.group === group)
        .map(({ name, title, share }) =>
          button(`${title} · ${percent(share, 0)}`, () => onPick(name), { look: "chip" }),
        );
      return h("div", {}, h("span", { class: "label" }, group), h("div", { class: "row" }, chips));
    });
    fill(body, h("p", { class: "hint" }, capitalised(about)), groups);
    listed = true;
  }

  function list() {
    if (listed || !element.open) return;
    fill(body);
    run(
      async (signal) => draw(await post("starter-ranges", {}, signal)),
      (refusal) => {
        if (refusal instanceof ServerGone) engine.addEventListener("back", list, { once: true });
        fill(body, callout("bad", refusal.message));
      },
    );
  }

  element.addEventListener("toggle", list);
  return element;
}

/** Ranges: paint one, and see its equity and how it hits the board. */

import { latest, post } from "../../api/client.js";
import { Form } from "../../forms/form.js";
import { markAnswer, showRefusal } from "../../forms/live-answer.js";
import { rangeEditor } from "../../range/editor.js";
import { writeLink } from "../../shell/link.js";
import { panel, stat } from "../../ui/blocks.js";
import { pageLink } from "../../ui/buttons.js";
import { fill, h, painted, pause } from "../../ui/dom.js";
import { percent } from "../../ui/format.js";
import { heatLegend } from "../../ui/heat.js";
import { breakdown } from "./breakdown.js";
import { equityPanel, gridEquities } from "./equity.js";
import { opponents } from "./opponents.js";
import { playersOf } from "./state.js";

/** @import { HeatMap } from "./equity.js" */
/** @import { RangesPage, RangesState } from "./state.js" */

export { example } from "./state.js";
export const stylesheet = new URL("page.css", import.meta.url);

const HEAD_START_MS = 150;
const COLOURS = /** @type {const} */ ([
  ["equity", "Equity"],
  ["weights", "Weights"],
]);

/** @param {RangesPage} page */
export function mount(page) {
  const form = new Form(page);
  const key = h("div", { class: "legend" }, heatLegend(), h("span", {}, "A cell is filled to its weight."));
  const editor = rangeEditor((range, options) => {
    page.set({ range }, options);
    follow(); // a stroke undone at once has been asked about, yet leaves the state as it was
  }, key);
  form.bind("range", () => editor, "players.0");
  const equity = h("div", { class: "answer" });
  const total = h("div", { class: "answer range-equity", role: "status" });
  page.tools.append(total);
  const onward = h("div", { class: "row tight ranges-links" });
  /** @type {HeatMap | undefined} */
  let heat;

  function colourGrid() {
    const coloured = page.state.colour === "equity";
    key.hidden = !coloured;
    editor.decorate({
      equities: heat && coloured ? gridEquities(heat) : undefined,
      gone: [...form.takenCards().keys()],
    });
  }

  const run = latest(page.signal);
  let asked = "";
  let answering = Promise.resolve();
  // The breakdown gives way to the equity, but does not wait out a slow one.
  const afterEquity = () => Promise.race([answering, pause(HEAD_START_MS)]);

  // A stroke's equity is asked for while the server is still shortening its text.
  editor.draft.onRewrite = (range) => ask({ ...page.state, range });
  const follow = () => ask({ ...page.state, range: editor.draft.firstForm(page.state.range) });
  page.watch((state) => {
    follow();
    fill(onward, onwardLinks(state));
  });

  /** @param {RangesState} state */
  function ask(state) {
    const args = { players: playersOf(state), board: state.board, dead: state.dead };
    if (JSON.stringify(args) === asked) return colourGrid();
    asked = JSON.stringify(args);
    for (const element of [total, equity]) markAnswer(element, "waiting");
    editor.element.ariaBusy = "true";
    /** @param {HeatMap} [answer] */
    function settle(answer) {
      heat = answer;
      editor.element.ariaBusy = "false";
      fill(total, stat("Range equity", percent(heat?.equity)));
      markAnswer(total, "fresh");
      colourGrid();
    }
    answering = run(
      async (signal) => {
        settle(state.range.trim() ? await post("heat-map", args, signal) : undefined);
        // The editor shows the notices about its own text.
        form.showNotices(heat?.notices.filter((notice) => !notice.startsWith("player 1:")));
        await painted();
        signal.throwIfAborted();
        const empty = h("p", { class: "nothing-yet" }, "Paint some hands to see their equity.");
        fill(equity, heat ? equityPanel(heat) : panel("Equity curve", empty));
        markAnswer(equity, "fresh");
      },
      (refusal, signal) => {
        asked = "";
        settle();
        markAnswer(equity, "void");
        return showRefusal(form, refusal, signal);
      },
    );
  }

  const against = opponents(form);
  const colour = form.choice("colour", { label: "Colour by", choices: COLOURS });
  const cards = h("div", { class: "ranges-cards" }, form.board("board"), form.dead("dead"));
  return h(
    "div",
    { class: "halves ranges-page" },
    panel({ title: "Player 1", aside: colour }, editor.element, onward),
    h(
      "div",
      { class: "stack" },
      panel({ title: "Against", aside: against.add }, against.list, cards, form.messages),
      breakdown(page, (lit) => editor.decorate({ lit }), afterEquity),
      equity,
    ),
  );
}

/** @param {RangesState} state */
function onwardLinks(state) {
  const { range, board, dead } = state;
  return (
    range.trim() !== "" && [
      pageLink("Seat it at the table", writeLink("table", { players: playersOf(state), board, dead })),
      pageLink(
        "Play against it in Spot",
        writeLink("spot", { villain: range, board, dead, continue_range: "" }),
      ),
    ]
  );
}

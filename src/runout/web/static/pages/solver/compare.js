/** The Compare view: what each player gains or loses in a tree with other bets. */

import { Form } from "../../forms/form.js";
import { Question } from "../../forms/question.js";
import { callout, dataTable, panel } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { signed } from "../../ui/format.js";
import { worth } from "../shared/amounts.js";
import { brief, handGrid, heat } from "../shared/hand-grid.js";
import { hint, row } from "../shared/layout.js";
import { stepThrough } from "./job.js";
import { evText, SEATS } from "./solution.js";
import { sizesInWords } from "./status.js";

/** @import { Solution, Solved } from "./solution.js" */
/** @import { SolverPage } from "./state.js" */
/** @typedef {import("../../api/client.js").Answer<"solve-compare">} Comparison */

const ONE_SIZE = ["33%", "50%", "75%", "100%", "150%", "none"];
/** By the length of the board's text. @type {Record<number, string>} */
const STREETS = { 6: "flop", 8: "turn", 10: "river" };
// A hand that moves by this share of the pot gets the strongest colour.
const LARGE_CHANGE = 0.05;

/** @param {SolverPage} page */
export function compareView(page) {
  const form = new Form(page);
  const answer = h("div", { class: "answer comparison" });
  const offers = h("div", { class: "size-rows" });
  const grids = [handGrid(page), handGrid(page)];
  const question = new Question(form, { answers: () => [answer], clear: () => fill(answer) });
  /** @type {Solved | undefined} */
  let solved;
  /** The text that Compare was last pressed for. */
  let confirmed = "";
  let offered = "";

  const text = form.text("other_bets", {
    label: "Or type the bets that differ",
    placeholder: "Such as ip flop: 33%, 125%",
    field: "change_bets",
  });
  function confirm() {
    confirmed = page.state.other_bets;
    question.drop();
    draw(solved);
  }
  text.addEventListener("keydown", ({ key }) => key === "Enter" && confirm());
  const element = h(
    "div",
    { class: "pair" },
    panel(
      "What does one size lose?",
      hint("Choose one bet size for a player. That tree is solved too, and the EVs are set side by side."),
      offers,
      h("div", { class: "typed-row" }, text, button("Compare", confirm)),
      question.progress,
      form.messages,
    ),
    answer,
  );

  /** @param {Solution} solution */
  function drawOffers({ names, board }) {
    const street = STREETS[board.length];
    if (offered !== `${names} ${street}`) {
      const rows = names.map((name, player) => {
        const chips = ONE_SIZE.map((size) => {
          const other_bets = `${SEATS[player]} ${street}: ${size}`;
          const label = size === "none" ? "No bet" : `Only ${size}`;
          return Object.assign(
            button(label, () => page.set({ other_bets }), { look: "chip" }),
            { value: other_bets },
          );
        });
        const label = `${name} on the ${street}`;
        const heading = h("span", { class: "label", "aria-hidden": true }, label);
        return h("div", { role: "group", "aria-label": label }, heading, h("div", { class: "chips" }, chips));
      });
      fill(offers, rows);
    }
    offered = `${names} ${street}`;
    for (const chip of offers.querySelectorAll("button"))
      chip.ariaPressed = String(chip.value === page.state.other_bets);
  }

  /** @param {Solved | undefined} shown nothing while this view is closed, or its solve is not ready */
  function draw(shown) {
    solved = shown;
    const { other_bets: change_bets } = page.state;
    if (shown) drawOffers(shown.solution);
    if (!page.typing) confirmed = change_bets;
    if (!shown || !change_bets.trim() || confirmed !== change_bets) return question.drop();
    const { name, spot, solution } = shown;
    // The solution's sizes are spelt out, with those that were played among them.
    const other = { ...spot, ...solution.sizes, played: null, change_bets, method: solution.method };
    question.ask([name, change_bets], async ({ post, signal, report }) => {
      form.showNotices();
      await stepThrough(other, signal, ({ done }) =>
        report({ fraction: done, text: "Solving the second tree…" }),
      );
      const comparison = await post("solve-compare", { spot, other });
      form.showNotices(comparison.notices);
      fill(answer, result(comparison, solution.pot));
    });
  }

  /** @param {Comparison} comparison @param {number} pot */
  function result({ players, summary, clear, sizes, other_sizes }, pot) {
    const rows = players.map(({ name, ev, other_ev, change, change_share }) => [
      name,
      evText(ev, pot),
      evText(other_ev, pot),
      worth(change),
      `${signed(100 * change_share)}%`,
    ]);
    const byHand = players.map(({ name, by_class }, at) => {
      grids[at].draw(`The change for ${name}'s hands`, (hand) => {
        const change = by_class[hand];
        if (change === undefined) return undefined;
        const paint = heat(change / pot / LARGE_CHANGE, "var(--line)");
        return { paint, fill: 1, text: brief(change, pot / 4), words: `EV ${worth(change)}` };
      });
      return h("div", { class: "one-range" }, h("h3", {}, name), grids[at].element);
    });
    return [
      panel(
        "Two trees",
        callout(clear ? "warn" : "neutral", summary),
        dataTable({
          twoLines: true,
          label: "EVs in both trees",
          columns: ["EV", "This tree", "Second tree", "Change", "Of the pot"],
          rows,
        }),
        h(
          "div",
          {},
          hint(`This tree: ${sizesInWords(sizes)}`),
          hint(`Second tree: ${sizesInWords(other_sizes)}`),
        ),
      ),
      panel(
        "The change for each hand",
        h("div", { class: "pair" }, byHand),
        row(
          hint(
            "In chips: green gains in the second tree, and red loses. One hand's figure is rougher than the range's.",
          ),
        ),
      ),
    ];
  }
  return { element, draw };
}

/** Calling an all-in, in prize money beside chips. */

import { barChart } from "../../charts/bar-chart.js";
import { Form } from "../../forms/form.js";
import { filledIn } from "../../forms/live-answer.js";
import { linkTo } from "../../shell/link.js";
import { pick } from "../../shell/situation.js";
import { dataTable, guide, panel, stat } from "../../ui/blocks.js";
import { button, pageLink } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { capitalised, number, percent } from "../../ui/format.js";
import { worth } from "../shared/amounts.js";
import { calculator } from "../shared/calculator.js";
import { evGrid } from "../shared/ev-grid.js";
import { conclusionLine, gauge, toneOf, workingPanel } from "../shared/explanation.js";
import { extras } from "../shared/extras.js";
import { aside, fields, hint, onward, stats } from "../shared/layout.js";
import {
  blindFields,
  knockoutExtras,
  largeFieldExtras,
  largeFieldOf,
  payoutsField,
  stacksField,
} from "../shared/prize-fields.js";

/** @import { Answer } from "../../api/client.js" */
/** @import { defaults, TournamentPage } from "./state.js" */

/** @typedef {Answer<"icm-call">} IcmCall */
/** @typedef {IcmCall["endings"][string]} Ending */

/** @type {Record<string, string>} */
const ENDINGS = { fold: "Fold", win: "Call and win", tie: "Call and tie", lose: "Call and lose" };
const OPTIONAL = /** @type {const} */ ([
  "hand",
  "villain",
  "board",
  "dead",
  "hero_seat",
  "villain_seat",
  "blinds",
  "small_blind_seat",
  "big_blind_seat",
  "ante",
  "big_blind_ante",
  "posted",
  "pot",
  "bounties",
]);
const GUIDE = {
  "How to read it": [
    "Losing your stack costs more prize money than doubling it gains, so a call needs more equity than the chips suggest.",
    "The bubble factor says how much more: at 2, a chip lost hurts twice as much as a chip won helps.",
  ],
  Limits: ["Everyone else has folded, and stacks are worth their ICM equity."],
};

/** @param {TournamentPage} page @param {() => boolean} isShown */
export function callView(page, isShown) {
  const form = new Form(page);
  const cards = panel(
    "The all-in",
    fields(
      form.hand("hand", { label: "Your hand" }),
      form.hand("villain", { label: "Villain" }),
      form.text("hero_seat", { label: "You are player" }),
      form.text("villain_seat", { label: "The villain is player" }),
    ),
    h("div", { class: "three-fields" }, blindFields(form)),
    whoPosts(page),
    extras(
      page,
      "Other bets and seats",
      ["posted", "pot", "small_blind_seat", "big_blind_seat"],
      fields(
        form.text("posted", {
          label: "Posted from each stack",
          wide: true,
          hint: "In place of the blinds, such as after your raise. Antes come on top.",
        }),
        form.text("small_blind_seat", { label: "Small blind’s seat", placeholder: "Before the big" }),
        form.text("big_blind_seat", { label: "Big blind’s seat" }),
        form.text("pot", { label: "Other dead money", placeholder: "0" }),
      ),
    ),
    extras(page, "After the flop", ["board"], form.board("board")),
    extras(page, "Dead cards", ["dead"], form.dead("dead")),
  );
  const tournament = panel(
    "The tournament",
    fields(stacksField(form), payoutsField(form)),
    largeFieldExtras(form),
    knockoutExtras(form),
  );
  page.amend((change, { posted }) => {
    if ("blinds" in change) return { example_blinds: "", blinds_last: posted.trim() ? "yes" : "" };
    return "posted" in change ? { blinds_last: "" } : undefined;
  });
  return calculator(form, {
    inputs: [cards, tournament],
    notes: guide(GUIDE),
    command: "icm-call",
    stoppable: true,
    request: (state) => (isShown() ? requestOf(state) : null),
    tone: (call) => toneOf(call.verdict ? call.ev : null),
    render: (call, state) => [pricePanel(call, state), handsPanel(call)],
    details: [
      ["", "Where it leaves you", endingsPanel],
      ["working", "The working", workingPanel],
    ],
  });
}

/** Blinds and posts are two ways to say one thing. Both are kept, and the newer counts. @param {typeof defaults} state */
function postsCount({ blinds, posted, blinds_last }) {
  return Boolean(posted.trim()) && !(blinds_last && blinds.trim());
}

/** @param {TournamentPage} page */
function whoPosts(page) {
  const element = hint("");
  const other = button("", () => page.set({ blinds_last: postsCount(page.state) ? "yes" : "" }));
  page.watch((state) => {
    const hasBoth = Boolean(state.blinds.trim() && state.posted.trim());
    const usual = "You post the big blind, and the player before you the small.";
    if (postsCount(state))
      fill(element, "The blinds are not in use: what each stack posted counts in their place.");
    else fill(element, usual, hasBoth && " What each stack posted is not in use.");
    fill(other, postsCount(state) ? "Use the blinds" : "Use what was posted");
    other.hidden = !hasBoth;
  });
  return h("div", { class: "row" }, element, other);
}

/** @param {typeof defaults} state */
function requestOf(state) {
  const unused = postsCount(state) ? { blinds: "", small_blind_seat: "" } : { posted: "" };
  const optional = filledIn({ ...pick(state, OPTIONAL), ...unused });
  const progressive = Boolean(state.progressive && state.bounties.trim());
  return { stacks: state.stacks, payouts: state.payouts, ...optional, ...largeFieldOf(state), progressive };
}

/** @param {IcmCall} call */
function handsPanel({ hands }) {
  if (!hands) return null;
  const grid = evGrid("EV of a call with each hand");
  grid.draw({ evs: hands.evs });
  return panel(
    "Each hand, in prize money against folding",
    grid.element,
    h("p", { class: "range-text" }, `Call: ${hands.call || "no hand"}`),
    hands.unsure && h("p", { class: "range-text" }, `No verdict: ${hands.unsure}`),
  );
}

/** @param {IcmCall} call @param {typeof defaults} state */
function pricePanel(
  { equity, equity_needed: need, ev, chip_ev: chipEv, ...call },
  { hand, villain, board, dead },
) {
  const split = call.hands !== null && call.verdict === null;
  const tone = toneOf(call.verdict ? ev : null);
  const how = call.exact ? "exact" : `sampled${ev === null ? "" : `, EV ±${number(call.std_error, 4)}`}`;
  const link = linkTo("table", { seats: [{ range: hand }, { range: villain }], board, dead });
  return panel(
    { title: `${number(call.call)} to call`, aside: aside(how) },
    stats(
      stat("Equity needed", percent(need), {
        large: true,
        note: `${percent(call.chip_equity_needed)} for chips alone`,
      }),
      stat("Bubble factor", number(call.bubble_factor, 2, 2), { note: "1 in a cash game" }),
      split && stat("Hands that call", percent(call.hands?.share), { note: "of your range" }),
      ev !== null &&
        !split && [
          stat("EV in chips", worth(chipEv), {
            tone: toneOf(chipEv),
            note: capitalised(call.chip_verdict ?? ""),
          }),
          stat("EV in prize money", worth(ev), { tone, note: capitalised(call.verdict ?? "no verdict") }),
        ],
    ),
    need !== null && gauge({ have: split ? null : equity, need, tone }),
    conclusionLine(tone, call.conclusion),
    ev !== null && onward(pageLink("Open on the table", link)),
  );
}

/** @param {IcmCall} call */
function endingsPanel({ endings }) {
  const all = Object.entries(endings).map(([key, ending]) => ({ name: ENDINGS[key], ...ending }));
  const folded = endings.fold.worth;
  const digits = folded < 1 ? 4 : 2;
  const anyBounty = all.some((end) => end.worth > end.prize_equity);
  return panel(
    "Where the hand leaves you",
    dataTable({
      label: "Endings",
      columns: ["You", "Chance", "Stack", "Prize equity", ...(anyBounty ? ["Bounties"] : [])],
      rows: all.map((end) => [
        end.name,
        percent(end.chance),
        number(end.stack),
        number(end.prize_equity, digits, digits),
        ...(anyBounty ? [number(end.bounty + end.later_bounties, digits, digits)] : []),
      ]),
    }),
    anyBounty && hint("Bounties are any won in this hand, and your chips’ share of those still on heads."),
    h("h3", {}, "Prize money gained, against folding"),
    barChart({
      label: "Prize money gained against folding",
      bars: all.slice(1).map((end) => ({ name: end.name, value: end.worth - folded })),
      format: worth,
    }),
  );
}

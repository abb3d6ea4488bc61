/** The hero's results in one currency: the figures, the graph, and the hands worth a second look. */

import { cardRow } from "../../cards/card.js";
import { lineChart } from "../../charts/line-chart.js";
import { choiceField } from "../../forms/fields.js";
import { writeLink } from "../../shell/link.js";
import { callout, dataTable, foldOut, panel, stat } from "../../ui/blocks.js";
import { button, pageLink } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { counted, number, signed } from "../../ui/format.js";
import { toneOf } from "../shared/explanation.js";
import { aside, hint, stats } from "../shared/layout.js";
import { showReplayer } from "./replayer.js";
import { digitsOf, money, won } from "./session.js";

/** @import { ReviewPage } from "./page.js" */
/** @import { Highlight, Review, Session, Total } from "./session.js" */

const MOST_SKIPPED = 200;

/** @param {ReviewPage} page @param {Session} session */
export function summaryPanel(page, session) {
  const { review, total } = session;
  if (!total) return review.hands.length > 0 && callout("neutral", "Name a hero above to see their results.");
  const [net, adjusted] = [Number(total.net), Number(total.adjusted_net)];
  const margin = (/** @type {number | null} */ size) =>
    `bb/100${size === null ? "" : `, ±${number(size, 1)}`}`;
  const twice = review.duplicates ? `, ${number(review.duplicates)} found twice` : "";
  const who = review.heroes.slice(0, 3).join(", ") + (review.heroes.length > 3 ? " and others" : "");
  return panel(
    { title: `Results for ${who}`, aside: currencyChoice(page, review, total) },
    stats(
      stat("Net", signed(net, digitsOf(net)), { large: true, tone: toneOf(net), note: total.currency }),
      stat("All-in adjusted", signed(adjusted, digitsOf(adjusted)), {
        tone: toneOf(adjusted),
        note: "with all-in luck taken out",
      }),
      stat("Win rate", signed(total.win_rate, 1), { note: margin(total.margin) }),
      stat("Adjusted rate", signed(total.adjusted_win_rate, 1), { note: margin(total.adjusted_margin) }),
      stat("Rake paid", money(total.rake_paid), { note: total.currency }),
      stat("Hands", number(total.hands), { note: `${number(review.skipped.length)} skipped${twice}` }),
    ),
    graph(session),
    h(
      "div",
      { class: "row spread" },
      hint("± is the 95% margin of error. It takes tens of thousands of hands to tell skill from luck."),
      bankrollLink(total),
    ),
  );
}

/** @param {ReviewPage} page @param {Review} review @param {Total} total */
function currencyChoice(page, { totals }, total) {
  if (totals.length < 2) return null;
  const choices = totals.map(({ currency }) => /** @type {const} */ ([currency, currency]));
  const field = choiceField({ label: "Currency", choices }, (currency) => {
    page.set({ currency, hand: "", step: "" });
    // The summary is drawn anew, and this control with it.
    /** @type {HTMLElement | null} */ (document.querySelector(".currencies :checked"))?.focus();
  });
  field.show(total.currency);
  field.element.classList.add("currencies");
  return field.element;
}

/** @param {Total} total */
function bankrollLink({ adjusted_win_rate: rate, sd, hands, tournament }) {
  // Tournament chips are not money, so they say nothing of a bankroll.
  if (tournament || !sd) return null;
  // A bankroll must bear all-in luck too, so the deviation is the one with that left in.
  const measured = { win_rate: rate.toFixed(2), sd: sd.toFixed(2), measured_hands: String(hands) };
  return pageLink("Take the adjusted rate to Bankroll", writeLink("bankroll", measured));
}

/** @param {Session} session */
function graph({ review, hands, total }) {
  /** @param {string} name @param {"net" | "adjusted_net"} key */
  function line(name, key) {
    let sum = 0;
    const points = hands.map((at, played) => {
      const hand = review.hands[at];
      sum += Number(hand[key]);
      const when = hand.time ? `, ${hand.time.slice(0, 16).replace("T", " ")}` : "";
      return /** @type {const} */ ([played + 1, sum, `Hand ${number(played + 1)}${when}`]);
    });
    return { name, points: [/** @type {const} */ ([0, 0, "At the start"]), ...points] };
  }
  return lineChart({
    label: `Net and all-in adjusted net over ${counted(hands.length, "hand")}, oldest first.`,
    series: [line("Net", "net"), line("All-in adjusted", "adjusted_net")],
    x: { label: "Hands, oldest first", format: (count) => (Number.isInteger(count) ? number(count) : "") },
    y: { label: total?.currency, detail: signed },
    height: 260,
  });
}

/** @param {ReviewPage} page @param {Session} session */
export function highlights(page, { review, total }) {
  if (!total) return null;
  /** @param {string} title @param {string} meaning @param {Highlight[]} hands @param {typeof money | typeof won} write */
  function list(title, meaning, hands, write) {
    const items = hands.map(({ hand, cards, amount, decision }) => {
      function open() {
        page.set({ hand: String(hand + 1), step: decision ? String(decision.step + 1) : "" });
        showReplayer();
      }
      const board = decision?.board ?? review.hands[hand].board;
      const content = [
        cards ? cardRow(cards) : aside("Not shown"),
        cardRow(board),
        h("b", {}, write(amount)),
      ];
      return h("li", {}, button(content, open, { look: "quiet" }));
    });
    const body = items.length ? h("ol", { class: "highlights" }, items) : hint("None in these hands.");
    return panel({ title, aside: aside(meaning) }, body);
  }
  return h(
    "div",
    { class: "review-highlights" },
    list("Largest pots", "the pot", total.largest_pots, money),
    list("Swings of luck", "net less adjusted", total.luck_swings, won),
    list("Worst-priced calls", "EV in hindsight", total.worst_calls, won),
  );
}

/** @param {Review} review */
export function skippedHands({ skipped, hands }) {
  if (skipped.length === 0) return null;
  const table = dataTable({
    label: "Skipped hands",
    columns: ["File", "Line", "Reason"],
    rows: skipped.slice(0, MOST_SKIPPED).map(({ file, line, reason }) => [file, number(line), reason]),
    left: [2],
  });
  const cut = skipped.length > MOST_SKIPPED && hint(`These are the first ${MOST_SKIPPED}.`);
  const list = foldOut(`${counted(skipped.length, "hand")} skipped`, table, cut);
  list.open = hands.length === 0;
  return h("section", { class: "panel skipped" }, list);
}

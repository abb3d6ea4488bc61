/** The table: seats, a board, and who wins how often. */

import { latest, post } from "../../api/client.js";
import { splitCards, writeCards } from "../../api/readings.js";
import { Form } from "../../forms/form.js";
import { markAnswer, showRefusal } from "../../forms/live-answer.js";
import { callout } from "../../ui/blocks.js";
import { fill, h, painted } from "../../ui/dom.js";
import { LEADS } from "./markers.js";
import { nextCards } from "./next-cards.js";
import { showOuts } from "./outs-dialog.js";
import { seatsPanel } from "./seats.js";
import { sidePots } from "./side-pots.js";
import { byCardOf, leadOf, spotOf } from "./state.js";
import { streetGraph } from "./streets.js";

/** @import { Equity, Outs } from "./answers.js" */
/** @import { TablePage, TableState } from "./state.js" */

export { example } from "./state.js";
export const stylesheet = new URL("page.css", import.meta.url);

/** @param {TablePage} page */
export function mount(page) {
  const form = new Form(page);
  const choices = Object.entries(LEADS).map(([by, { choice }]) => /** @type {const} */ ([by, choice]));
  page.tools.append(form.choice("by", { label: "Leader", choices }));

  /** @type {{state: TableState, equity: Equity, outs?: Outs} | undefined} what the seats show */
  let shown;
  const board = () => splitCards(shown?.equity.board ?? "");
  const deal = (/** @type {string} */ card) => shown && page.set({ board: writeCards([...board(), card]) });

  const seats = seatsPanel(form, (seat) => {
    if (shown) showOuts(shown.state, seat, { toCome: 5 - board().length, deal, known: shown.outs });
  });
  const [next, streets] = [nextCards(page, deal), streetGraph()];
  const extras = [next, streets].map((extra) => ({ ...extra, run: latest(page.signal) }));
  const run = latest(page.signal);
  let asked = "";

  /** The seats are painted before anything else is asked for. @param {TableState} state @param {AbortSignal} signal */
  async function answer(state, signal) {
    const args = { ...spotOf(state), by: leadOf(state) };
    /** @type {Equity} */
    const equity = await post("equity", args, signal);
    shown = { state, equity };
    form.showNotices(equity.notices);
    seats.show(equity);
    for (const element of seats.answers()) markAnswer(element, "fresh");
    await painted();
    signal.throwIfAborted();

    for (const { body, update, run } of extras) {
      const failed = (/** @type {Error} */ refusal) => fill(body, callout("bad", refusal.message));
      run((signal) => update(state, equity, signal), failed).then(
        () => signal.aborted || markAnswer(body, "fresh"),
      );
    }
    if (![3, 4].includes(board().length)) return;
    // If this fails, pressing a count asks again and says why.
    const outs = await post("outs", { ...byCardOf(state), by: state.by }, signal).catch(() => undefined);
    if (!outs) return;
    shown.outs = outs;
    seats.showOuts(equity, outs);
  }

  page.watch((state) => {
    const question = JSON.stringify([spotOf(state), state.by]);
    if (question === asked) return;
    asked = question;
    for (const extra of extras) extra.run(() => {});
    for (const element of [...seats.answers(), next.body, streets.body]) markAnswer(element, "waiting");
    run(
      (signal) => answer(state, signal),
      (refusal, signal) => {
        asked = "";
        shown = undefined;
        seats.show();
        for (const element of seats.answers()) markAnswer(element, "fresh");
        for (const { body } of extras) markAnswer(body, "void");
        return showRefusal(form, refusal, signal);
      },
    );
  });

  const felt = h(
    "section",
    { class: "felt", "aria-label": "Board and dead cards" },
    form.board("board"),
    form.dead("dead"),
  );
  return h(
    "div",
    { class: "table-page" },
    h("div", { class: "stack" }, felt, seats.element, sidePots(page)),
    h("div", { class: "stack" }, next.element, streets.element),
  );
}

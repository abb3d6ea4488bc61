/** The table: seats, a board, and who wins how often. */

import { writeCards } from "../../api/readings.js";
import { boardField } from "../../cards/board-field.js";
import { Form } from "../../forms/form.js";
import { Question } from "../../forms/question.js";
import { callout } from "../../ui/blocks.js";
import { fill, h, painted } from "../../ui/dom.js";
import { keepClear } from "../../ui/floating.js";
import { onlyIf } from "../shared/extras.js";
import { BOARDS, gameField, SECOND_BOARD } from "../shared/games.js";
import { boardsOf } from "./answers.js";
import { equityGlance } from "./glance.js";
import { LEADS } from "./markers.js";
import { nextCards } from "./next-cards.js";
import { showOuts } from "./outs-dialog.js";
import { seatsPanel } from "./seats.js";
import { sidePots } from "./side-pots.js";
import { byCardOf, leadOf, leaveOldBetting, spotOf, withGame } from "./state.js";
import { streetGraph } from "./streets.js";

/** @import { Asking } from "../../forms/question.js" */
/** @import { Equity, Outs } from "./answers.js" */
/** @import { TablePage, TableState } from "./state.js" */

export { defaults, example, give, take } from "./state.js";
export const stylesheet = new URL("page.css", import.meta.url);

/** @param {TablePage} page */
export function mount(page) {
  const form = new Form(page);
  page.amend(leaveOldBetting);
  const choices = Object.entries(LEADS).map(([by, { choice }]) => /** @type {const} */ ([by, choice]));
  form.game = () => page.state.game;
  page.tools.append(
    form.bind("game", () => gameField((game) => page.set(withGame(page.state, game)))),
    form.choice("boards", { label: "Boards", choices: BOARDS, field: "run_twice" }),
  );

  /** @type {{state: TableState, equity: Equity, outs?: Outs} | undefined} what the seats show */
  let shown;
  const boards = () => (shown ? boardsOf(shown.equity) : [[]]);
  const board = () => boards()[0];
  /** @param {string} card @param {number} [onto] which board */
  function deal(card, onto = 0) {
    const [first, second] = boards().map((cards, at) => writeCards(at === onto ? [...cards, card] : cards));
    if (shown) page.set({ board: first, ...(second !== undefined && { second_board: second }) });
  }

  const seats = seatsPanel(form, (seat, by) => {
    if (!shown) return;
    const state = by ? { ...shown.state, by } : shown.state;
    showOuts(state, seat, { toCome: 5 - board().length, deal, known: by ? undefined : shown.outs });
  });
  const [next, streets, glance] = [nextCards(page, deal), streetGraph(), equityGlance()];
  const question = new Question(form, {
    answers: () => [...seats.answers(), glance.element],
    clear() {
      shown = undefined;
      seats.show();
      glance.show();
    },
  });
  seats.element.append(form.choice("by", { label: "What makes the leader", choices }), question.progress);

  /** @param {TableState} state @param {Equity} equity @param {Asking} asking */
  async function countOuts(state, equity, { post }) {
    if (boards().length > 1 || ![3, 4].includes(board().length)) return;
    const outs = await post("outs", { ...byCardOf(state), by: state.by });
    if (shown) shown.outs = outs;
    seats.showOuts(equity, outs);
  }

  // If the outs are refused, pressing a count asks again and says why.
  const extras = [next, streets, { body: h("div"), update: countOuts }].map(({ body, update }) => {
    /** @param {Error} refusal */
    function showError({ message }) {
      fill(body, callout("bad", message));
      body.inert = false;
    }
    return { update, extra: new Question({ page, showError }, { answers: () => [body] }) };
  });

  /** @param {TableState} state */
  function askExtras(state) {
    for (const { update, extra } of extras) {
      extra.ask(keyOf(state), async (asking) => {
        // The seats are painted before anything else is asked for.
        await question.settled;
        await painted();
        asking.signal.throwIfAborted();
        return shown ? update(state, shown.equity, asking) : extra.drop();
      });
    }
  }

  page.watch((state) => {
    question.ask(keyOf(state), async ({ post }) => {
      /** @type {Equity} */
      const equity = await post("equity", { ...spotOf(state), by: leadOf(state) });
      shown = { state, equity };
      form.showNotices(equity.notices);
      seats.show(equity);
      glance.show(equity);
      askExtras(state); // they were dropped if the work was stopped
    });
    askExtras(state);
  });

  const felt = h(
    "section",
    { class: "felt", "aria-label": "Board and dead cards" },
    form.board("board"),
    onlyIf(
      page,
      (state) => state.boards === "2",
      form.bind("second_board", (onChange) => boardField(onChange, form.takenCards, SECOND_BOARD)),
    ),
    form.dead("dead"),
  );
  const inputs = h("div", { class: "stack" }, felt, seats.element, glance.element);
  for (const floating of [glance.element, form.messages]) keepClear(inputs, floating, page.signal);
  return h(
    "div",
    { class: "table-page" },
    h("div", { class: "stack" }, inputs, sidePots(page)),
    h("div", { class: "stack" }, next.element, streets.element),
  );
}

/** What the figures depend on. @param {TableState} state */
function keyOf(state) {
  return [spotOf(state), state.by];
}

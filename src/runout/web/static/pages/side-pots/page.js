/** Several players all in for unequal stacks: the pots, and what each can expect from them. */

import { boardField } from "../../cards/board-field.js";
import { handField, orRandom } from "../../cards/hand-field.js";
import { barChart } from "../../charts/bar-chart.js";
import { Form } from "../../forms/form.js";
import { filledIn } from "../../forms/live-answer.js";
import { fieldRows } from "../../forms/rows.js";
import { linkTo } from "../../shell/link.js";
import { dataTable, guide, panel } from "../../ui/blocks.js";
import { button, pageLink } from "../../ui/buttons.js";
import { h } from "../../ui/dom.js";
import { capitalised, number, percent, signed } from "../../ui/format.js";
import { typed } from "../shared/amounts.js";
import { calculator } from "../shared/calculator.js";
import { conclusionLine, gain, workingPanel } from "../shared/explanation.js";
import { extras, onlyIf, rakeExtras } from "../shared/extras.js";
import {
  awardsTable,
  BOARDS,
  gameField,
  lostBetween,
  mostSeats,
  rulesOf,
  SECOND_BOARD,
} from "../shared/games.js";
import { handCards } from "../shared/hand-cards.js";
import { aside, fields, hint, onward, row } from "../shared/layout.js";
import { FEWEST_SEATS, seatName } from "../shared/seats.js";

/** @import { Answer } from "../../api/client.js" */
/** @import { SidePotsPage, SidePotsState } from "./state.js" */

export { defaults, example, take } from "./state.js";
export const stylesheet = new URL("../shared/tournament.css", import.meta.url);

/** @typedef {AllIn["players"][number]} Player */
/** @typedef {AllIn["pots"][number]} Pot */
/** @typedef {Answer<"all-in">} AllIn */

const GUIDE = {
  "How to read it": [
    "A player can win only as much from each other player as they put in. The rest goes to side pots.",
    "Expected chips add up to the chips put in, less any rake. They are chips, not prize money.",
  ],
};

/** @param {SidePotsPage} page */
export function mount(page) {
  const form = new Form(page);
  form.game = () => page.state.game;
  /** @param {string} game */
  function play(game) {
    const lost = lostBetween(form.game(), game);
    page.set({
      game,
      ...(lost.hands && { players: page.state.players.map(() => "") }),
      ...(lost.board && { board: "", second_board: "", dead: "" }),
    });
  }
  /** The stacks as the server last read them. @type {{text: string, stacks: string[]}} */
  let read = { text: "", stacks: [] };
  /** A new player gets the last one's stack, so that the lists stay in step. @param {string[]} players */
  function seat(players) {
    if (read.text !== page.state.stacks || !read.stacks.length) return page.set({ players });
    const stacks = players.map((_, at) => read.stacks[Math.min(at, read.stacks.length - 1)]);
    read = { text: stacks.join(", "), stacks };
    page.set({ players, stacks: read.text });
  }
  const inputs = panel(
    { title: "The all-in", aside: form.bind("game", () => gameField(play)) },
    handList(form, seat),
    fields(
      form.text("stacks", { label: "Their stacks" }),
      form.text("pot", { label: "Already in the pot", placeholder: "0" }),
      form.board("board"),
      form.choice("boards", { label: "Boards", choices: BOARDS, field: "run_twice" }),
      onlyIf(
        page,
        (state) => state.boards === "2",
        form.bind("second_board", (onChange) => boardField(onChange, form.takenCards, SECOND_BOARD)),
      ),
    ),
    extras(page, "Dead cards", ["dead"], form.dead("dead")),
    rakeExtras(form),
  );
  return calculator(form, {
    inputs,
    notes: guide(GUIDE),
    command: "all-in",
    request({ stacks, pot, rake, rake_cap, ...state }) {
      return { ...cardsOf(state), stacks, ...filledIn({ pot, rake, rake_cap }) };
    },
    render(/** @type {AllIn} */ allIn, state) {
      read = { text: state.stacks, stacks: allIn.players.map(({ stack }) => typed(stack)) };
      const awards = awardsTable(allIn);
      return [playersPanel(allIn, state), awards && panel("Who is paid", awards)];
    },
    details: [
      ["", "Each pot", potsPanel],
      ["swings", "The swings", swingsPanel],
      ["working", "The working", workingPanel],
    ],
  });
}

/** @param {Pick<SidePotsState, "players" | "board" | "dead" | "game" | "boards" | "second_board">} state */
function cardsOf({ players, board, dead, ...state }) {
  const rules = rulesOf(state.game, state.boards, state.second_board);
  return { players: players.map(orRandom), board, dead, ...rules };
}

/** @param {Form<SidePotsState>} form @param {(players: string[]) => void} onSeating */
function handList({ page, fields: named, takenCards }, onSeating) {
  const list = h("div", { class: "stack" });
  /** @param {number} seat */
  function handRow(seat) {
    const field = handField(
      { label: seatName(seat), placeholder: "Any two cards", game: () => page.state.game },
      (hand, options) => page.set({ players: page.state.players.with(seat, hand) }, options),
      takenCards,
    );
    return { element: field.element, field };
  }
  const show = fieldRows(list, named, (seat) => `players.${seat}`, handRow);
  const add = button("Add player", () => onSeating([...page.state.players, ""]), {
    icon: "plus",
  });
  const remove = button("Remove last", () => onSeating(page.state.players.slice(0, -1)));
  remove.classList.add("once");
  page.watch(({ players, game, boards }) => {
    show(players);
    add.disabled = players.length >= mostSeats(game, boards);
    remove.disabled = players.length <= FEWEST_SEATS;
  });
  return [list, row(add, remove)];
}

/** @param {Player} player @param {number} seat */
const nameOf = ({ hand }, seat) => [h("span", { class: "count" }, seat + 1), handCards(hand) ?? "Range"];

/** @param {AllIn} allIn @param {SidePotsState} state */
function playersPanel({ players, exact, conclusion }, state) {
  const { players: hands, board, dead, second_board } = cardsOf(state);
  const game = state.game === "holdem" ? undefined : state.game;
  const seats = players.map(({ stack }, seat) => ({ range: hands[seat], stack: typed(stack) }));
  const link = linkTo("table", { seats, board, dead, game, second_board, pot: state.pot });
  const raked = state.rake.trim() && hint("The table leaves out the rake.");
  return panel(
    { title: "Expected chips", aside: aside(exact ? "exact" : "sampled") },
    dataTable({
      label: "Expected chips",
      columns: ["Player", "Stack", "Expected", "EV"],
      rows: players.map((player, seat) => [
        nameOf(player, seat),
        number(player.stack),
        h("b", {}, number(player.expected, 2, 2)),
        gain(player.ev),
      ]),
    }),
    barChart({
      label: "Chips gained on average",
      bars: players.map(({ ev }, seat) => ({ name: seatName(seat), value: ev })),
      format: signed,
    }),
    conclusionLine("neutral", conclusion),
    onward(raked, pageLink("Open on the table", link)),
  );
}

/** @param {AllIn} allIn */
function potsPanel({ players, pots }) {
  const share = (/** @type {Pot} */ pot, /** @type {number} */ seat) =>
    pot.players.includes(seat) ? percent(pot.equities[seat]) : aside("not in it");
  const table = dataTable({
    label: "Equity in each pot",
    columns: ["Player", ...pots.map((pot) => `${capitalised(pot.name)}: ${number(pot.amount)}`)],
    rows: players.map((player, seat) => [nameOf(player, seat), ...pots.map((pot) => share(pot, seat))]),
  });
  return panel("Equity in each pot", table);
}

/** @param {AllIn} allIn */
function swingsPanel({ players, swings_exact: exact }) {
  const table = dataTable({
    label: "The swings",
    columns: ["Player", "Loses", "Standard deviation"],
    rows: players.map((player, seat) => [
      nameOf(player, seat),
      percent(player.loss_chance),
      number(player.sd),
    ]),
  });
  const runs = players.flatMap((player, seat) =>
    "sd_twice" in player && player.sd_twice !== null
      ? [
          [
            nameOf(player, seat),
            `${percent(player.loss_chance_once)} / ${percent(player.loss_chance_twice)}`,
            `${number(player.sd_once)} / ${number(player.sd_twice)}`,
          ],
        ]
      : [],
  );
  return panel(
    { title: "The swings", aside: aside(exact ? "exact" : "sampled") },
    runs.length > 0
      ? [
          dataTable({ label: "The swings", columns: ["Player", "Loses", "Standard deviation"], rows: runs }),
          hint("Run once / run twice. Running it twice changes the swings, and not the EV."),
        ]
      : table,
  );
}

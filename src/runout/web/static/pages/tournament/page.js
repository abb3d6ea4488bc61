/** Tournaments: what stacks are worth, whether to call an all-in, and side pots. */

import { Form } from "../../forms/form.js";
import { fill, h } from "../../ui/dom.js";
import { NO_RAKE } from "../shared/extras.js";
import { callView } from "./call.js";
import { NO_ANTES, NO_FIELD } from "./field.js";
import { prizesView } from "./prizes.js";
import { sidePotsView } from "./side-pots.js";

/** @typedef {import("../../shell/pages.js").Page<typeof example>} TournamentPage */

export const stylesheet = new URL("page.css", import.meta.url);

const ADDED = {
  ...NO_FIELD,
  ...NO_ANTES,
  blinds: "",
  small_blind_seat: "",
  big_blind_seat: "",
  bounties: "",
  progressive: "",
  dead: "",
  /** The dead money of whichever of the call and the side pots is not shown. */
  other_pot: "",
};

export const addedKeys = Object.keys(ADDED);

export const example = {
  /** "prizes", "call" or "all-in". */
  view: "prizes",
  stacks: "5000, 3000, 1500, 500",
  payouts: "50, 30, 20",
  hand: "AhQd",
  villain: "22+,A2+,K7s+,KTo+,Q9s+,QJo,J9s+,T9s",
  board: "",
  hero_seat: "2",
  villain_seat: "1",
  posted: "100, 200, 0, 0",
  /** The dead money of the side pots while they are shown, and otherwise of the call. */
  pot: "",
  players: ["AsKs", "QdQc", "JsTs"],
  all_in_stacks: "300, 300, 80",
  all_in_board: "9s5s2d",
  all_in_dead: "",
  ...NO_RAKE,
  ...ADDED,
};

export const blank = { all_in_board: "" };

const VIEWS = /** @type {const} */ ([
  ["prizes", "Prize equity"],
  ["call", "Call an all-in"],
  ["all-in", "Side pots"],
]);

/** @param {TournamentPage} page */
export function mount(page) {
  fill(page.tools, new Form(page).choice("view", { label: "Question", choices: VIEWS }));
  page.amend(({ view }, before) =>
    view && (view === "all-in") !== (before.view === "all-in")
      ? { pot: before.other_pot, other_pot: before.pot }
      : undefined,
  );
  const builders = [prizesView, callView, sidePotsView];
  const shown = () => VIEWS.findLastIndex(([name], at) => at === 0 || name === page.state.view);
  const views = builders.map((build, at) => build(page, () => shown() === at));
  const element = h("div");
  page.watch(() => views[shown()].parentNode === element || fill(element, views[shown()]));
  return element;
}

/** A seat's decision: its actions, its grid, and the hand that is open. */

import { choiceField, textField } from "../../forms/fields.js";
import { dataTable, stat } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { number, percent, signed } from "../../ui/format.js";
import { noticeList } from "../../ui/notices.js";
import { actionButtons, actionColours, often, stripes } from "../shared/actions.js";
import { chips } from "../shared/amounts.js";
import { handGrid, handOnGrid, heat } from "../shared/hand-grid.js";
import { hint, row } from "../shared/layout.js";
import { locksOf, withLocks } from "../shared/whole-table.js";

/** @import { Look } from "../shared/hand-grid.js" */
/** @import { PreflopNode, PreflopPage, Solution } from "./state.js" */

/** Less of a hand than this is a trace that averaging has left. */
const TRACE = 0.005;

/** @param {PreflopPage} page @param {(line: readonly string[]) => void} goTo @param {() => void} onLock */
export function decisionView(page, goTo, onLock) {
  const grid = handGrid(page, drawHand);
  const [choices, details] = [h("div", { class: "stack choices" }), h("div", { class: "stack details" })];
  const [figures, note, openHand] = [h("div"), hint(), h("div", { class: "stack open-hand" })];
  const hands = h("div", { class: "hands" }, grid.element, figures, note);
  const element = h("section", { class: "panel decision" }, choices, hands, details);
  /** @type {{solution: Solution, figure: import("../../forms/fields.js").Field} | undefined} */
  let shown;

  /** @param {Solution} solution */
  function draw(solution) {
    const { node } = solution;
    const go = (/** @type {string} */ step) => goTo([...node.line, step]);
    const figure = choiceField({ label: "The grid shows", choices: figuresOf(node) }, (figure) =>
      page.set({ figure }),
    );
    shown = { solution, figure };
    fill(
      choices,
      h("div", { class: "panel-head" }, h("h2", { tabindex: -1 }, node.title)),
      noticeList(node.notices),
      actionButtons({ ...node, kinds: kindsOf(node) }, node.frequencies, go),
    );
    fill(figures, figure.element);
    fill(details, chipsOf(node), openHand, otherActions(node, go), lockButtons(page, node, onLock));
    drawGrid();
  }

  function drawGrid() {
    if (!shown) return;
    const { solution, figure } = shown;
    const { actions, labels } = solution.node;
    const action = page.state.figure === "fold" ? -1 : actions.indexOf(page.state.figure);
    figure.show(actions[action] ?? "");
    if (action < 0) grid.draw("Strategy", byAction(solution));
    else grid.draw(`EV of ${labels[action]}`, byEv(solution, action));
    fill(
      note,
      action < 0
        ? "Each hand is split by action, with its EV in big blinds."
        : "This action's EV against folding, in big blinds.",
      " A cell's height is how much of it comes here.",
    );
    drawHand();
  }

  /** @param {string} [pointed] the hand under the mouse, which is shown in place of the open one */
  function drawHand(pointed) {
    const name = pointed ?? handOnGrid(page.state.hand).cell?.name;
    const nothing = h("p", { class: "nothing-yet" }, "Press a hand to see each action's EV.");
    fill(openHand, shown && name ? handTable(shown.solution, name) : nothing);
  }

  page.watch(drawGrid);
  return { element, draw };
}

/** An all-in is coloured as the largest raise. @param {PreflopNode} node */
const kindsOf = ({ verbs }) => verbs.map((verb) => (verb === "all-in" ? "raise" : verb));

/** @param {PreflopNode} node @returns {[string, string][]} */
function figuresOf({ actions, labels }) {
  const evs = actions.map((action, at) => /** @type {[string, string]} */ ([action, `EV: ${labels[at]}`]));
  return [["", "Strategy"], ...evs.filter(([action]) => action !== "fold")];
}

/** @param {Solution} solution @param {string} hand */
const inBigBlinds = ({ node, big_blind_worth }, hand) =>
  node.action_ev[hand].map((ev) => ev / big_blind_worth);

/** An EV in the four characters that a cell has room for. @param {number} ev */
function inCell(ev) {
  if (Math.abs(ev) >= 10) return number(ev, 0);
  const digits = Math.abs(ev) < 1 ? 2 : 1;
  return number(ev, digits, digits).replace("−0.", "−.");
}

/** @param {Solution} solution @returns {(hand: string) => Look | undefined} */
function byAction(solution) {
  const { node } = solution;
  const colours = actionColours({ kinds: kindsOf(node) });
  return (hand) => {
    if (node.weights[hand] < TRACE) return undefined;
    const shares = node.strategy[hand];
    const ev = inBigBlinds(solution, hand).reduce((sum, each, at) => sum + each * shares[at], 0);
    const folds = node.verbs[0] === "fold" && shares[0] > 1 - TRACE;
    const played = shares.flatMap((share, at) => (share < TRACE ? [] : `${node.labels[at]} ${often(share)}`));
    return {
      paint: stripes(colours, shares),
      fill: node.weights[hand],
      text: folds ? "" : inCell(ev),
      words: `${played.join(", ")}, EV ${signed(ev)}`,
    };
  };
}

/** @param {Solution} solution @param {number} action @returns {(hand: string) => Look | undefined} */
function byEv(solution, action) {
  const { node, blinds } = solution;
  return (hand) => {
    if (node.weights[hand] < TRACE) return undefined;
    const ev = inBigBlinds(solution, hand)[action];
    // The root tells small gains from small losses, which is where a range ends.
    const paint = heat(Math.sign(ev) * Math.sqrt((2 * Math.abs(ev) * blinds[1]) / node.pot));
    return { paint, fill: node.weights[hand], text: inCell(ev), words: `EV ${signed(ev)}` };
  };
}

/** @param {Solution} solution @param {string} hand */
function handTable(solution, hand) {
  const { node, unit, big_blind_worth } = solution;
  const evs = inBigBlinds(solution, hand);
  const colours = actionColours({ kinds: kindsOf(node) });
  const rows = node.labels.map((label, at) => [
    [h("span", { class: "swatch", vars: { "--colour": colours[at] } }), label],
    often(node.strategy[hand][at]),
    signed(evs[at]),
  ]);
  return [
    dataTable({ label: `Actions of ${hand}`, columns: [hand, "How often", "EV, big blinds"], rows }),
    hint(
      node.weights[hand] < TRACE &&
        `${node.position} does not come here with ${hand}. This is its best play if it did. `,
      unit !== "chips" && `A big blind is worth ${chips(big_blind_worth)} in ${unit}. `,
      `A gap under ${number(node.toss_up / big_blind_worth)} is within the model's error.`,
    ),
  ];
}

/** @param {PreflopNode} node */
function chipsOf({ pot, to_call, stacks, shares, seat }) {
  return h(
    "div",
    { class: "stats" },
    stat("Pot", chips(pot)),
    stat("To call", chips(to_call)),
    seat !== null && [stat("Behind", chips(stacks[seat])), stat("Range", percent(shares[seat]))],
  );
}

/** What is legal here, though the tree lacks it. @param {PreflopNode} node @param {(step: string) => void} go */
function otherActions({ other_actions, other_labels, least_raise, most_raise }, go) {
  const buttons = other_actions.map((action, at) => button(other_labels[at], () => go(action)));
  for (const each of buttons) each.classList.add("once");
  let size = "";
  const placeholder = `${chips(least_raise)} to ${chips(most_raise)}`;
  const field = textField({ label: "Another size", placeholder }, (text) => {
    size = text.trim();
  });
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (size) go(`raise ${size}`);
  }
  const raise = h("button", { type: "submit", class: "button" }, "Raise");
  const canSize = least_raise !== most_raise;
  return (
    (canSize || buttons.length > 0) &&
    h(
      "form",
      { class: "row other-actions", "aria-label": "Other actions", on: { submit } },
      canSize && [field.element, raise],
      buttons,
    )
  );
}

/** @param {PreflopPage} page @param {PreflopNode} node @param {() => void} onLock */
function lockButtons(page, { locks }, onLock) {
  const held = locksOf(page.state).map(({ name }) => name);
  /** @param {PreflopNode["locks"][number]} lock */
  function add(lock) {
    page.set(withLocks([...locksOf(page.state), lock]));
    onLock();
    scrollTo(0, 0);
  }
  const free = locks.filter(({ name }) => !held.includes(name));
  return free.length > 0 && row(free.map((lock) => button(`Lock ${lock.name}`, () => add(lock))));
}

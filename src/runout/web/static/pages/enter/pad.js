/** Where the hand is tapped in. It asks for one thing at a time. */

import { splitCards } from "../../api/readings.js";
import { callout } from "../../ui/blocks.js";
import { button } from "../../ui/buttons.js";
import { fill, h, inView } from "../../ui/dom.js";
import { hint, row } from "../shared/layout.js";
import { choices } from "./choices.js";
import { deck } from "./deck.js";
import { ending } from "./ending.js";
import { felt } from "./felt.js";
import { lineOf } from "./state.js";

/** @import { Editing } from "./editing.js" */
/** @import { Seat } from "./felt.js" */
/** @import { Hand } from "./state.js" */

/** @param {Editing} editing @param {() => void} onSeated */
export function pad(editing, onSeated) {
  const { page } = editing;
  /** @type {Hand} */
  let hand;
  /** The cards pressed so far, of those that are asked for. @type {string[]} */
  let picked = [];
  /** The seat whose shown cards are asked for. */
  let showing = "";

  const prompt = h("h2", { tabindex: -1, "aria-live": "polite" });
  const undo = button("Undo", takeBack, { icon: "undo" });
  const [table, cards, next, end] = [felt(pressSeat), deck(pressCard), choices(editing), ending(editing)];
  const mending = h("div", { class: "live-mending", role: "status" });
  const help = hint();
  const straddles = straddleButtons(editing);
  const element = h(
    "section",
    { class: "panel live-pad answer", "aria-label": "The next step" },
    h("div", { class: "live-prompt" }, prompt, undo),
    mending,
    table.element,
    end.element,
    next.element,
    cards.element,
    help,
    straddles,
  );
  const cardsWanted = () => (showing ? hand.hand_size : hand.cards_needed);

  /** @param {Seat} seat */
  function pressSeat(seat) {
    if (hand.needs === "seat") {
      editing.sit(seat.name);
      onSeated();
    } else if (seat.skip) editing.add(seat.skip, hand);
    else {
      showing = seat.name;
      draw();
    }
  }

  /** @param {string} card */
  function pressCard(card) {
    const putBack = card[1] !== "x" && picked.includes(card);
    picked = putBack ? picked.filter((other) => other !== card) : [...picked, card];
    if (picked.length < cardsWanted()) return draw();
    const text = picked.join("");
    if (hand.needs === "cards") editing.hold(text);
    else editing.add(showing ? `${showing} shows ${text}` : text, hand);
  }

  function takeBack() {
    if (picked.length > 0) picked.pop();
    else if (showing) showing = "";
    else return editing.undo();
    draw();
  }

  function draw() {
    const hadFocus = element.contains(document.activeElement);
    const own = splitCards(hand.seats[hand.hero ?? -1]?.cards ?? "");
    const board = splitCards(hand.board);
    const isPicking = cardsWanted() > 0;
    const seats = hand.seats.map((seat) =>
      seat.name === showing ? { ...seat, cards: picked.join("") } : seat,
    );
    element.classList.toggle("picking", isPicking && !showing);
    fill(prompt, showing ? `What did ${showing} show?` : hand.prompt);
    undo.disabled = !(editing.canUndo || picked.length > 0);
    fill(mending, mendingNote(editing, hand));
    table.show(
      { ...hand, seats },
      {
        own: hand.needs === "cards" ? picked : own,
        board: hand.needs === "board" ? [...board, ...picked] : board,
      },
    );
    end.show(hand);
    next.element.hidden = Boolean(showing) || hand.choices.length === 0;
    next.show(hand);
    cards.element.hidden = !isPicking;
    cards.show([...board, ...hand.seats.flatMap((seat) => splitCards(seat.cards ?? ""))], picked);
    fill(help, !showing && helpFor(hand));
    help.hidden = !help.hasChildNodes();
    straddles.hidden = isPicking || lineOf(page.state).length > 0 || hand.seats.length < 3;
    const focused = document.activeElement;
    const keepsFocus =
      element.contains(focused) && focused?.checkVisibility() && !focused.matches(":disabled");
    if (hadFocus && !keepsFocus) prompt.focus({ preventScroll: true });
  }

  return {
    element,
    /** @param {Hand} answer */
    show(answer) {
      [hand, picked, showing] = [answer, [], ""];
      draw();
    },
    /** On a small screen, the page's heading gives way to the choices. */
    reveal() {
      if (element.getBoundingClientRect().top < 0 || !inView(element)) element.scrollIntoView();
    },
  };
}

/** @param {Hand} hand */
function helpFor({ needs, seats }) {
  if (needs === "cards") return "Suited, but you forget in which suit? Any suit will do.";
  if (seats.some((seat) => seat.can_show)) return "Or press a seat to enter the cards that it showed.";
  return (
    seats.some((seat) => seat.skip) && "To get past folds and checks, press the seat that does something."
  );
}

/** What to do about a step that is being put right, or that no longer fits. @param {Editing} editing @param {Hand} hand */
function mendingNote(editing, hand) {
  const { state } = editing.page;
  const line = lineOf(state);
  const place = editing.placeFor(hand);
  const waits = ["seat", "cards"].includes(hand.needs);
  if (waits || !(hand.misfit || line[Number(state.at || -1)])) {
    return state.at && callout("neutral", h("p", {}, "Choose again. The rest of the hand stays."));
  }
  const words = hand.misfit
    ? `“${hand.misfit.step}” does not fit here: ${hand.misfit.reason}. Enter what comes before it, or drop it.`
    : `Choose what replaces “${line[place]}”. The later steps stay.`;
  const drop = button("Drop that step", () => editing.drop(place, 1));
  const cut = place + 1 < line.length && button("Drop the rest too", () => editing.drop(place, line.length));
  return callout(hand.misfit ? "warn" : "neutral", h("p", {}, words), row(drop, cut));
}

/** A straddle comes and goes from hand to hand, so it is one press. Its size is under the table's settings. @param {Editing} editing */
function straddleButtons({ page }) {
  /** @param {"straddle" | "button_straddle"} key @param {string} label */
  function toggle(key, label) {
    const press = () => page.set({ straddle: "", button_straddle: "", [key]: page.state[key] ? "" : "2bb" });
    const control = button(label, press, { look: "chip" });
    page.watch((state) => control.setAttribute("aria-pressed", String(Boolean(state[key]))));
    return control;
  }
  return row(toggle("straddle", "Straddle"), toggle("button_straddle", "Button straddle"));
}

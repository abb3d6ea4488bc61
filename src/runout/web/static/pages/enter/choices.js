/** The buttons for what can come next, and the box for a size that none of them has. */

import { post, Refusal } from "../../api/client.js";
import { errorLine, textControl } from "../../forms/fields.js";
import { button } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { requestOf } from "./state.js";

/** @import { Editing } from "./editing.js" */
/** @import { Hand } from "./state.js" */
/** @typedef {Hand["choices"][number]} Choice */

/** @param {Editing} editing */
export function choices(editing) {
  /** @type {Hand} */
  let hand;
  // These two stay from turn to turn, so that "check, check" can be pressed as fast as it is said.
  const fold = button("Fold", () => take("fold"));
  const stay = button("", () => take("check", "call"), { look: "primary" });
  const usual = h("div", { class: "live-usual" }, fold, stay);
  const sizes = h("div", { class: "live-sizes", role: "group" });
  const others = h("div", { class: "live-others" });
  const typed = typedSize(editing, () => hand);

  /** @param {...Choice["kind"]} kinds */
  const offered = (...kinds) => hand.choices.filter(({ kind }) => kinds.includes(kind));
  /** @param {...Choice["kind"]} kinds */
  const take = (...kinds) => editing.add(offered(...kinds)[0].step, hand);
  /** @param {Choice} choice */
  const words = ({ label, note }) => [label, " ", note && h("small", {}, note)];
  /** @param {Choice} choice */
  const buttonFor = (choice) => button(words(choice), () => editing.add(choice.step, hand));

  return {
    element: h("div", { class: "live-choices" }, usual, sizes, typed.element, others),
    /** @param {Hand} next */
    show(next) {
      hand = next;
      const [staying] = offered("check", "call");
      usual.hidden = !staying;
      fold.disabled = offered("fold").length === 0;
      fill(stay, staying && words(staying));
      fill(sizes, offered("size", "all-in").map(buttonFor));
      sizes.ariaLabel = verbOf(hand);
      fill(others, offered("skip", "win", "split", "forget").map(buttonFor));
      typed.show();
    },
  };
}

/** @param {Hand} hand */
function verbOf({ other_size: size }) {
  return size?.verb === "bet" ? "Bet" : "Raise to";
}

/** @param {Editing} editing @param {() => Hand} current */
function typedSize(editing, current) {
  const { page } = editing;
  const { control } = textControl({ placeholder: "Amount" }, () => setError());
  control.inputMode = "decimal";
  control.ariaLabel = "Amount";
  const { element: error, setError } = errorLine(control);
  const raise = h("button", { type: "submit", class: "button" });
  const allIn = button("All-in for this", () => enter(`${actor()} all-in`));
  const actor = () => current().seats[current().to_act ?? 0].name;

  /** The step is tried first, so that a slip of the thumb can be mended where it was typed. @param {string} words */
  async function enter(words) {
    if (!control.value.trim()) {
      control.focus();
      return setError("Type the total first");
    }
    const [hand, state, step] = [current(), page.state, `${words} ${control.value.trim()}`];
    const request = requestOf(state);
    const line = [...request.line.slice(0, editing.placeFor(hand)), step];
    try {
      const { misfit } = await post("enter", { ...request, line }, page.signal);
      if (state !== page.state) return;
      if (misfit) return setError(misfit.reason);
      control.blur(); // a phone's keyboard would cover the next choices
      editing.add(step, hand);
    } catch (refusal) {
      if (refusal instanceof Refusal) setError(refusal.message);
      else if (!page.signal.aborted) throw refusal;
    }
  }

  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    enter(current().other_size?.step ?? `${actor()} all-in`);
  }

  const element = h("form", { class: "live-typed", on: { submit } }, control, raise, allIn, error);
  return {
    element,
    show() {
      const hand = current();
      element.hidden = hand.needs !== "action";
      raise.hidden = !hand.other_size;
      fill(raise, verbOf(hand));
      control.value = "";
      setError();
    },
  };
}

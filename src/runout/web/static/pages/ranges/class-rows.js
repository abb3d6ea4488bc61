/** A list of made hands or of draws. Its buttons stay between answers, so they keep the focus. */

import { meter } from "../../ui/blocks.js";
import { fill, h } from "../../ui/dom.js";
import { capitalised, number, percent } from "../../ui/format.js";

/** @typedef {{name: string, combos?: number, share?: number, chance?: number, weights?: Record<string, number>}} ClassRow */

/**
 * @param {string} title
 * @param {{onPress: (name: string) => void, onPoint: (name?: string) => void}} actions
 */
export function classRows(title, { onPress, onPoint }) {
  const columns = h("span", { class: "muted" });
  const none = h("p", { class: "hint" }, "None");
  const head = h("div", { class: "row spread" }, h("h3", {}, title), columns);
  const element = h("div", { class: "class-rows", role: "group", "aria-label": title }, head, none);
  /** @type {Map<string, HTMLButtonElement>} */
  const buttons = new Map();

  /** @param {string} name */
  function create(name) {
    const button = h("button", {
      type: "button",
      on: {
        click: () => onPress(name),
        pointerenter: (event) => event.pointerType === "mouse" && onPoint(name),
        focus: () => button.matches(":focus-visible") && onPoint(name),
        pointerleave: () => onPoint(),
        blur: () => onPoint(),
      },
    });
    buttons.set(name, button);
    element.append(button);
    return button;
  }

  /** @param {readonly ClassRow[]} rows every class, strongest first @param {readonly string[]} chosen */
  function show(rows, chosen) {
    for (const { name, combos, chance, share = chance ?? 0 } of rows) {
      const button = buttons.get(name) ?? create(name);
      button.hidden = share === 0 && !chosen.includes(name);
      const count = h("span", { class: "muted" }, combos !== undefined && number(combos, 1));
      fill(
        button,
        h("span", {}, capitalised(name)),
        " ",
        count,
        " ",
        h("b", {}, percent(share)),
        meter(share),
      );
    }
    fill(columns, rows[0].combos === undefined ? "chance" : "combos · share");
    none.hidden = [...buttons.values()].some((button) => !button.hidden);
    tick(chosen);
  }

  /** @param {readonly string[]} chosen */
  function tick(chosen) {
    for (const [name, button] of buttons) button.ariaPressed = String(chosen.includes(name));
  }
  return { element, show, tick };
}

/** Labelled controls with room for an error beside them. They hold no state: see form.js. */

import { fill, h, newId } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { asSentences } from "../ui/sentences.js";

/** @import { Child } from "../ui/dom.js" */

/**
 * @typedef {object} Field
 * @property {HTMLElement} element
 * @property {(value: string) => void} show
 * @property {(message?: string) => void} setError
 * @property {() => readonly string[]} [cards] the cards that it takes out of the deck
 * @property {string} [label] names it as the holder of those cards
 */

/** @typedef {() => ReadonlyMap<string, string>} Taken gives each card in play, with its holder */

/** @typedef {(value: string, options?: import("../shell/pages.js").SetOptions) => void} OnChange */

/**
 * @typedef {object} TextOptions
 * @property {string} label
 * @property {string} [hint] a line under the control
 * @property {string} [placeholder]
 * @property {string} [unit] shown inside the control, at its right
 * @property {number} [rows] makes it a box of several lines
 * @property {boolean} [wide] spans the whole of a `fields` grid
 */

/**
 * The place where a control's error shows.
 * @param {HTMLElement} control
 */
export function errorLine(control) {
  const element = h("p", { class: "field-error", id: newId(), "aria-live": "polite" });
  const described = control.getAttribute("aria-describedby") ?? "";
  control.setAttribute("aria-describedby", `${described} ${element.id}`.trim());
  /** @param {string} [message] */
  function setError(message = "") {
    const words = asSentences(message);
    if (words === element.textContent) return;
    control.setAttribute("aria-invalid", String(Boolean(message)));
    fill(element, message && [icon("alert"), h("span", {}, words)]);
    if (message) element.closest("details")?.setAttribute("open", "");
  }
  return { element, setError };
}

/**
 * A bare text control. It is never a number input: the server reads "$1,200" and "50%" as typed.
 * @param {{placeholder?: string, rows?: number}} options
 * @param {OnChange} onChange
 */
export function textControl({ placeholder, rows }, onChange) {
  const asTyped = { autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  const attributes = { ...asTyped, id: newId(), class: "input", placeholder };
  const control = rows ? h("textarea", { ...attributes, rows }) : h("input", { ...attributes, type: "text" });
  control.addEventListener("input", () => onChange(control.value, { typing: true }));
  /** @param {string} value */
  function show(value) {
    // A one-line control would drop line ends, and so join the terms on either side.
    const text = rows ? value : value.replace(/[\r\n]+/g, " ");
    if (control.value !== text) control.value = text;
  }
  return { control, show };
}

/**
 * @param {TextOptions} options
 * @param {OnChange} onChange
 * @returns {Field}
 */
export function textField(options, onChange) {
  const { control, show } = textControl(options, onChange);
  const unit = options.unit && h("span", { class: "unit" }, options.unit);
  return { ...labelled(options, control, h("div", { class: "with-unit" }, control, unit)), show };
}

/**
 * @param {{label: string, hint?: string, wide?: boolean, min: number, max: number, step?: number,
 *   format?: (value: number) => string}} options
 * @param {OnChange} onChange
 * @returns {Field}
 */
export function sliderField({ min, max, step = 1, format = String, ...options }, onChange) {
  const control = h("input", { type: "range", id: newId(), min, max, step });
  const readout = h("span", { class: "readout", "aria-hidden": true });
  /** @param {string} value */
  function show(value) {
    control.value = value;
    const text = value === "" ? "–" : format(control.valueAsNumber);
    control.setAttribute("aria-valuetext", text);
    fill(readout, text);
  }
  control.addEventListener("input", () => {
    show(control.value);
    onChange(control.value, { typing: true });
  });
  return { ...labelled(options, control, h("div", { class: "slider" }, control, readout)), show };
}

/**
 * A few choices side by side.
 * @param {{label: string, choices: readonly (readonly [value: string, text: string])[], wide?: boolean}} options
 * @param {OnChange} onChange
 * @returns {Field}
 */
export function choiceField({ label, choices, wide }, onChange) {
  const name = newId();
  const radios = choices.map(([value]) =>
    h("input", { type: "radio", name, value, on: { change: () => onChange(value) } }),
  );
  const segments = choices.map(([, text], at) => h("label", {}, radios[at], h("span", {}, text)));
  const group = h("div", { class: "segments", role: "radiogroup", "aria-label": label }, segments);
  const { element: error, setError } = errorLine(group);
  const heading = h("span", { class: "label", "aria-hidden": true }, label);
  return {
    element: h("div", { class: wide ? "field wide" : "field" }, heading, group, error),
    setError,
    show(value) {
      for (const radio of radios) radio.checked = radio.value === value;
    },
  };
}

/**
 * Put a label above a control, and its hint and error below.
 * @param {{label: string, hint?: string, wide?: boolean}} options
 * @param {HTMLElement} control
 * @param {Child} body the control with whatever surrounds it
 */
export function labelled({ label, hint, wide }, control, body) {
  const note = hint ? h("p", { class: "hint", id: newId() }, hint) : null;
  if (note) control.setAttribute("aria-describedby", note.id);
  const { element: error, setError } = errorLine(control);
  const heading = h("label", { class: "label", for: control.id }, label);
  return {
    element: h("div", { class: wide ? "field wide" : "field" }, heading, body, error, note),
    label,
    setError,
  };
}

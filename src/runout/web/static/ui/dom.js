/** Builds elements. Strings become text nodes and never markup, so what a user types stays text. */

/** @typedef {Node | string | number | false | null | undefined} Piece */
/** @typedef {Piece | readonly (Piece | readonly Piece[])[]} Child */

/**
 * Attributes by their HTML names, and two more: `on` holds listeners, and `vars` holds CSS custom
 * properties (the content security policy forbids `style` attributes).
 * @typedef {{
 *   on?: {[K in keyof HTMLElementEventMap]?: (event: HTMLElementEventMap[K]) => void},
 *   vars?: Record<string, string | number>,
 *   [name: string]: unknown,
 * }} Attributes
 */

/**
 * @example h("p", { class: "muted" }, "Pot: ", h("b", {}, pot), raked && " after rake")
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function h(tag, attributes = {}, ...children) {
  return build(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replace all that an element holds.
 * @param {Element} element
 * @param {...Child} children
 */
export function fill(element, ...children) {
  const shown = children.flat(2).filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
}

/**
 * A picture, with the words that a screen reader says in its place.
 * @param {string} words
 * @param {...Child} picture
 */
export function pictured(words, ...picture) {
  return [
    h("span", { class: "spoken" }, words),
    h("span", { class: "picture", "aria-hidden": true }, ...picture),
  ];
}

let lastId = 0;

/** An id with which one element can point at another. */
export function newId() {
  lastId += 1;
  return `id-${lastId}`;
}

/**
 * An element of index.html.
 * @param {string} id
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Whether an element's lower edge, where a field has its error, is in the window. @param {Element} element */
export function inView(element) {
  const { bottom } = element.getBoundingClientRect();
  const bar = Number.parseFloat(getComputedStyle(document.documentElement).scrollPaddingBottom) || 0;
  return element.checkVisibility() && bottom > 0 && bottom <= innerHeight - bar;
}

/** @param {number} milliseconds */
export function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Resolves once the browser has painted what is on the page now. */
export function painted() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

/**
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function build(element, { on = {}, vars = {}, ...plain }, children) {
  for (const [name, value] of Object.entries(plain)) {
    const isFlag = typeof value === "boolean" && !name.startsWith("aria-");
    if (isFlag) element.toggleAttribute(name, value);
    else if (value !== undefined && value !== null) element.setAttribute(name, String(value));
  }
  for (const [type, listener] of Object.entries(on)) {
    element.addEventListener(type, /** @type {EventListener} */ (listener));
  }
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(name, String(value));
  fill(element, ...children);
  return element;
}

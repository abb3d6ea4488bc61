/** The top bar's links: the three calculators, and a menu of the other pages. */

import { fill, h, newId } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { CALCULATORS, GROUPS } from "./pages.js";

/** @import { Child } from "../ui/dom.js" */

/** @param {HTMLElement} bar @returns {(id: string) => void} marks the open page */
export function navigation(bar) {
  /** @type {Map<string, HTMLElement>} */
  const links = new Map();

  /** @param {string} id @param {...Child} children */
  function link(id, ...children) {
    const element = h("a", { href: `#/${id}` }, ...children);
    element.addEventListener("click", (event) => {
      menu.hidePopover();
      // Following it would only add a step for the Back button.
      const newTab = event.ctrlKey || event.metaKey || event.shiftKey;
      if (element.hasAttribute("aria-current") && !newTab) event.preventDefault();
    });
    links.set(id, element);
    return element;
  }

  const groups = GROUPS.filter(({ pages }) => pages.length > 0).map(({ title, pages }) =>
    h(
      "div",
      { role: "group", "aria-label": title },
      h("span", { class: "label", "aria-hidden": true }, title),
      pages.map((page) => link(page.id, h("b", {}, page.title), " ", h("small", {}, page.summary))),
    ),
  );
  const menu = h("div", { class: "more-pages", id: newId(), popover: "auto" }, groups);
  const more = h("button", { type: "button", popovertarget: menu.id });
  fill(
    bar,
    CALCULATORS.map((page) => link(page.id, page.title)),
    more,
    menu,
  );
  fill(more, "More", icon("down"));

  return (id) => {
    for (const [other, element] of links) {
      if (other === id) element.setAttribute("aria-current", "page");
      else element.removeAttribute("aria-current");
    }
    more.classList.toggle("current", !CALCULATORS.some((page) => page.id === id));
    menu.hidePopover();
  };
}

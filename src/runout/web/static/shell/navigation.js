/** The links between pages: the five sections, the pages of the open one, and the three calculators. */

import { byId, fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { linkToPage } from "./link.js";
import { SECTIONS } from "./pages.js";

/** @import { Child } from "../ui/dom.js" */

const [CALCULATE] = SECTIONS;
/** Table, Pot odds and Fold equity are one press away from every page. */
const FRONT_DOOR = CALCULATE.pages.slice(0, 3);

/** @param {string} id @param {...Child} children */
function link(id, ...children) {
  const element = h("a", { href: linkToPage(id) }, ...children);
  element.addEventListener("click", (event) => {
    // Following a link to the open page would only add a step for the Back button.
    const newTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (element.ariaCurrent && !newTab) event.preventDefault();
  });
  return element;
}

/** @returns {(id: string) => void} marks the open page */
export function navigation() {
  const sections = SECTIONS.map((section) => link(section.pages[0].id, icon(section.icon), section.title));
  fill(byId("sections"), sections);
  fill(
    byId("calculators"),
    FRONT_DOOR.map((page) => link(page.id, page.title)),
  );

  return (id) => {
    const open = SECTIONS.findIndex(({ pages }) => pages.some((page) => page.id === id));
    for (const [at, section] of sections.entries()) section.ariaCurrent = at === open ? "true" : null;
    // A section leads back to the page on which it was left.
    sections[open].href = linkToPage(id);
    const pages = SECTIONS[open].pages.map((page) => {
      const element = link(page.id, page.title);
      element.ariaCurrent = page.id === id ? "page" : null;
      return element;
    });
    fill(byId("pages"), pages);
    byId("calculators").hidden = SECTIONS[open] === CALCULATE;
  };
}

/** The buttons at the right of the top bar. */

import { iconButton } from "../ui/buttons.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** Switches between light and dark. Choosing the system's own theme goes back to following it. */
export function themeButton() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const root = document.documentElement;
  const isDark = () => (root.dataset.theme ? root.dataset.theme === "dark" : system.matches);
  const element = iconButton("moon", "Dark theme", () => {
    const dark = !isDark();
    const name = dark ? "dark" : "light";
    root.dataset.theme = dark === system.matches ? "" : name;
    draw();
    try {
      localStorage.setItem("runout.theme", root.dataset.theme);
    } catch {
      // Without storage, the choice lasts until a reload.
    }
  });
  function draw() {
    element.setAttribute("aria-pressed", String(isDark()));
    fill(element, icon(isDark() ? "sun" : "moon"));
  }
  system.addEventListener("change", draw);
  draw();
  return element;
}

/** @param {() => string} link gives the link to what is on the page */
export function copyLinkButton(link) {
  const outcome = h("span", { class: "toast", role: "status" });
  const element = iconButton("link", "Copy link", async () => {
    try {
      await navigator.clipboard.writeText(link());
      fill(outcome, "Link copied");
    } catch {
      fill(outcome, "Copy the link from the address bar");
    }
    setTimeout(() => fill(outcome), 2500);
  });
  return [element, outcome];
}

/** The views of a solution, one at a time. Only the one on show is drawn. */

import { fill, h } from "../../ui/dom.js";
import { views } from "../../ui/views.js";
import { compareView } from "./compare.js";
import { flopsView } from "./flops.js";
import { lineStrip } from "./line.js";
import { playView } from "./play.js";
import { rangesView } from "./ranges.js";
import { nameOf } from "./state.js";
import { strategyView } from "./strategy.js";

/** @import { Form } from "../../forms/form.js" */
/** @import { Solved } from "./solution.js" */
/** @import { SolverState } from "./state.js" */

const VIEWS = /** @type {const} */ ([
  ["", "Strategy"],
  ["ranges", "Ranges"],
  ["play", "Play"],
  ["compare", "Compare"],
  ["flops", "Many flops"],
]);

/** @param {Form<SolverState>} form @param {HTMLElement} facts what the solve will take @param {() => void} solve */
export function solutionViews(form, facts, solve) {
  const { page } = form;
  const [strategy, ranges] = [strategyView(form, goTo, solve), rangesView(form)];
  const [play, compare, flops] = [playView(page), compareView(page), flopsView(page)];
  const line = h("div");
  /** The views that follow the line. */
  const walk = h("div", { class: "answer stack" }, line, strategy.element, ranges.element);
  const waiting = h("div", { class: "nothing-yet unsolved" });
  const { tabs, shown: chosen } = views(page, VIEWS);
  const element = h(
    "div",
    { class: "stack" },
    tabs,
    waiting,
    walk,
    play.element,
    compare.element,
    flops.element,
  );
  /** @type {Solved | undefined} */
  let solved;
  /** @type {Map<unknown, Solved>} what each view of the line last drew */
  const drawn = new Map();
  let stepped = false;

  /** @param {readonly string[]} steps */
  function goTo(steps) {
    stepped = true;
    page.set({ line: steps.join(", ") });
  }

  function show() {
    const view = chosen();
    const walking = { "": strategy, ranges }[view];
    const ready = solved?.solution.finished && solved.name === nameOf(page.state) ? solved : undefined;
    walk.hidden = !walking || !solved;
    strategy.element.hidden = walking !== strategy;
    ranges.element.hidden = walking !== ranges;
    play.element.hidden = view !== "play" || !ready;
    compare.element.hidden = view !== "compare" || !ready;
    flops.element.hidden = view !== "flops";
    waiting.hidden = [walk, play.element, compare.element, flops.element].some((part) => !part.hidden);
    fill(waiting, solved && h("p", {}, "This needs a finished solve."), facts);

    if (walking && solved && drawn.get(walking) !== solved) {
      drawn.set(walking, solved);
      const strip = lineStrip(solved.solution.node, goTo);
      fill(line, strip);
      strip.scrollLeft = strip.scrollWidth;
      walking.draw(solved.solution);
      // The button that was pressed is gone, so the keyboard goes on from the new heading.
      if (stepped) walking.element.querySelector("h2")?.focus();
      stepped = false;
    }
    compare.draw(view === "compare" ? ready : undefined);
    flops.draw(view === "flops");
    play.draw(view === "play" ? ready : undefined);
  }

  /** @param {Solved | undefined} shown */
  function draw(shown) {
    solved = shown;
    show();
  }
  page.watch(show);
  return { element, walk, draw };
}

/** The player's real decision, which a link from the replay brings, marked on the solution that is on show. */

import { latest } from "../../api/client.js";
import { linkTo } from "../../shell/link.js";
import { carriedBy, toCarry } from "../../shell/situation.js";
import { foldOut } from "../../ui/blocks.js";
import { button, iconButton, pageLink } from "../../ui/buttons.js";
import { fill, h } from "../../ui/dom.js";
import { capitalised } from "../../ui/format.js";
import { hint } from "./layout.js";
import { optionsTable, verdictBadge } from "./marks.js";

/** @import { Page } from "../../shell/pages.js" */
/** @import { Situation } from "../../shell/situation.js" */
/** @typedef {import("../../api/client.js").Answer<"solve-mark">} MarkedAgain */
/** @typedef {NonNullable<Situation["decision"]>} Decision */

/** The value of a page's `carried`. The notes are the way back to the hand. @param {Situation} situation */
export function decisionToCarry({ decision, notes }) {
  return decision && toCarry({ decision, notes });
}

/**
 * @template {{carried: string, line: string, hand: string}} S
 * @param {Page<S>} page
 * @param {string} howTo says what can be changed on this page
 * @param {(read: MarkedAgain["reads"][number]) => HTMLElement | false} [offer] gives the button for a read
 */
export function ownDecision(page, howTo, offer) {
  const set = (/** @type {Partial<{carried: string, line: string, hand: string}>} */ change) =>
    page.set(/** @type {Partial<S>} */ (change));
  const head = h("div", { class: "panel-head" });
  const mark = h("div", { class: "own-mark", role: "status" });
  const [controls, figures] = [h("div", { class: "row" }), h("div")];
  const more = foldOut("Each action, and what to try", figures, hint(howTo));
  const element = h(
    "section",
    { class: "panel own-decision", "aria-label": "Your decision" },
    head,
    mark,
    controls,
    more,
  );
  const run = latest(page.signal);
  /** @type {Decision | undefined} */
  let decision;
  /** @type {MarkedAgain | undefined} */
  let marked;
  /** @type {string | undefined} */
  let carried;
  let asked = "";

  function drawControls() {
    const line = marked?.line.join(", ");
    const goThere = () => set({ line, hand: decision?.cards });
    fill(
      controls,
      marked && line !== page.state.line && button("Go to your decision", goThere, { look: "chip" }),
      marked?.reads.map((read) => offer?.(read)),
    );
    controls.hidden = !controls.hasChildNodes();
  }

  /** Show words in the place of a mark. @param {string} words */
  function say(words) {
    marked = undefined;
    mark.ariaBusy = "false";
    fill(mark, h("p", {}, words), inTheHand());
    fill(figures);
    drawControls();
  }

  const inTheHand = () => hint(`As marked in the replay: ${decision?.summary ?? ""}`);

  /** @param {MarkedAgain} answer */
  function show(answer) {
    marked = answer;
    mark.ariaBusy = "false";
    fill(
      mark,
      h("p", {}, verdictBadge(answer.verdict), `${decision?.cards}: ${answer.summary}`),
      answer.summary !== decision?.summary && inTheHand(),
      answer.note && hint(answer.note),
      decision?.approximate && hint(`It is approximate: ${decision.approximate}.`),
    );
    fill(figures, optionsTable(answer.options));
    drawControls();
  }

  /** The solution on show is no longer the one that was marked. */
  function wait() {
    asked = "";
    run(() => say("It is marked again once this is solved."));
  }

  page.watch((state) => {
    if (state.carried !== carried) {
      carried = state.carried;
      const { notes, ...rest } = carriedBy(state);
      decision = rest.decision;
      element.hidden = !decision;
      fill(
        head,
        h("h2", {}, "Your decision"),
        notes && pageLink("Back to the hand", linkTo("review", { notes })),
        iconButton("close", "Stop marking this decision", () => set({ carried: "" })),
      );
      wait();
    }
    drawControls();
  });

  return {
    element,
    wait,
    /**
     * Mark the decision, unless it is marked on this solution already.
     * @param {string} solution all that the solution depends on
     * @param {(decision: Decision, signal: AbortSignal) => Promise<MarkedAgain>} ask
     */
    markOn(solution, ask) {
      const own = decision;
      if (!own || asked === solution) return;
      asked = solution;
      mark.ariaBusy = "true";
      run(
        async (signal) => show(await ask(own, signal)),
        ({ message }) => say(`Not marked. ${capitalised(message.replace(/^decision: /, ""))}.`),
      );
    },
  };
}

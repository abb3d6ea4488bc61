/** Marks the player's real decision on each solve that ends. */

import { post } from "../../api/client.js";
import { button } from "../../ui/buttons.js";
import { ownDecision } from "../shared/own-decision.js";
import { nameOf } from "./state.js";

/** @import { Solved } from "./solution.js" */
/** @import { SolverPage } from "./state.js" */

const HOW_TO =
  "Press Edit to change a range. To lock your opponent, step to their turn, and use the form under the grid. The marks that are kept with your hands do not change.";

/** @param {SolverPage} page @param {() => void} solve */
export function markAgain(page, solve) {
  const own = ownDecision(page, HOW_TO, ({ label, lock }) => {
    const locks = page.state.written_locks.filter(Boolean);
    function add() {
      page.set({ written_locks: [...locks, lock] });
      solve();
    }
    return !locks.includes(lock) && button(`What if ${label}?`, add, { look: "chip" });
  });
  /** @type {Solved | undefined} */
  let solved;

  function follow() {
    const { name, spot, solution } = solved ?? {};
    if (!spot || !solution?.finished || name !== nameOf(page.state)) own.wait();
    else own.markOn(name, (decision, signal) => post("solve-mark", { spot, decision }, signal));
  }
  page.watch(follow);
  return {
    element: own.element,
    /** @param {Solved | undefined} shown */
    draw(shown) {
      solved = shown;
      follow();
    },
  };
}

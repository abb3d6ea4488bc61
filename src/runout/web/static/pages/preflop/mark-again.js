/** Marks the player's real decision on each table that is solved. */

import { post } from "../../api/client.js";
import { ownDecision } from "../shared/own-decision.js";
import { tableOf } from "./state.js";

/** @import { PreflopPage } from "./state.js" */

const HOW_TO =
  "To give your opponent another range, step to their turn, press one of its Lock buttons, and edit that range. The marks that are kept with your hands do not change.";

/** @param {PreflopPage} page */
export function markAgain(page) {
  const own = ownDecision(page, HOW_TO);
  let solved = "";

  function follow() {
    const table = tableOf(page.state);
    if (JSON.stringify(table) !== solved) own.wait();
    else own.markOn(solved, (decision, signal) => post("preflop-mark", { table, decision }, signal));
  }
  page.watch(follow);
  return {
    element: own.element,
    /** The page's table is solved. */
    markOnTable() {
      solved = JSON.stringify(tableOf(page.state));
      follow();
    },
  };
}

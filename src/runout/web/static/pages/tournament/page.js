/** Tournaments: what stacks are worth, and whether to call an all-in. */

import { views } from "../../ui/views.js";
import { callView } from "./call.js";
import { prizesView } from "./prizes.js";

/** @import { TournamentPage } from "./state.js" */

export { defaults, example, give, take } from "./state.js";
export const stylesheet = new URL("../shared/tournament.css", import.meta.url);

/** @param {TournamentPage} page */
export function mount(page) {
  /** @type {ReturnType<typeof views>} */
  const chooser = views(
    page,
    [
      ["prizes", "Prizes and deals", prizesView(page, () => chooser.shown() === "prizes")],
      ["call", "Call an all-in", callView(page, () => chooser.shown() === "call")],
    ],
    { detach: true },
  );
  page.tools.append(chooser.tabs);
  return chooser.body;
}

/** Links that open other pages' hands here. A range that they do not know is left out, so the shell says so. */

import { writeLink } from "../../shell/link.js";
import { pageLink } from "../../ui/buttons.js";
import { typed } from "../shared/amounts.js";

/**
 * Whoever opened the betting is taken to be out of position.
 * @param {{hand: string, villain: string, board: string, pot: number, bet: number, stack: number | null}} spot
 * @param {{rake: string, rake_cap: string}} rake
 */
export function solveSpot({ hand, villain, board, pot, bet, stack }, { rake, rake_cap }) {
  const played = bet ? `bet ${typed(Math.min(bet, stack ?? bet))}` : "";
  const state = {
    [bet ? "oop" : "ip"]: villain,
    board,
    pot: typed(pot),
    played,
    line: played,
    hand,
    rake,
    rake_cap,
  };
  return (
    board &&
    pageLink(
      "Open in the Solver",
      writeLink("solver", { ...state, stack: stack === null ? undefined : typed(stack) }),
    )
  );
}

/**
 * A decision on a street that two players began, with that street's real sizes in the tree.
 * @param {import("../review/session.js").Hand} hand
 * @param {{street: string, step: number, board: string}} decision
 */
export function solveReviewed({ steps, cards }, { street, step, board }) {
  const deal = steps.findIndex((each) => each.action === "deal" && each.street === street);
  if (!board || deal < 0) return null;
  const lastSteps = new Map(steps.slice(0, deal).map((each) => [each.player, each]));
  const stillIn = [...lastSteps.values()].filter(
    ({ player, action }) => player !== null && action !== "fold",
  );
  if (stillIn.length !== 2) return null;
  const known = stillIn.every((each) => each.stack !== null);
  const stack = known ? Math.min(...stillIn.map((each) => Number(each.stack))) : Infinity;
  /** @param {number} end */
  const actionsUpTo = (end) =>
    steps
      .slice(deal + 1, end)
      .filter(({ action }) => ["check", "bet", "raise"].includes(action))
      .map(({ action, total }) =>
        action === "check" ? action : `${action} ${typed(Math.min(Number(total), stack))}`,
      )
      .join(", ");
  const state = {
    board,
    pot: steps[deal].pot,
    played: actionsUpTo(step + 1),
    line: actionsUpTo(step),
    hand: cards ?? "",
  };
  return pageLink("Solver", writeLink("solver", { ...state, stack: known ? typed(stack) : undefined }));
}

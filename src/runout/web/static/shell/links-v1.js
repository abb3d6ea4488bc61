/**
 * Opens links of version 1, where a key that was left out took the example's value.
 * One with `fresh=1` came from another page, and took only what the page cannot answer without.
 */

import { post, Refusal, send } from "../api/client.js";
import { pick } from "./situation.js";

/** @import { Gaps } from "./gaps.js" */
/** @import { State } from "./pages.js" */

/** @type {Record<string, string[]>} */
const NEEDED = {
  "pot-odds": ["pot", "bet"],
  spot: ["pot", "bet"],
  solver: ["oop", "ip", "board", "pot", "stack"],
  "push-fold": ["stacks", "blinds"],
  tournament: [
    "stacks",
    "payouts",
    "hand",
    "villain",
    "hero_seat",
    "villain_seat",
    "blinds",
    "example_blinds",
  ],
  "side-pots": ["players", "stacks"],
};

/**
 * The values for the keys that the link leaves out. This takes `fresh` out of `values`.
 * @param {import("./link.js").Link} link
 * @param {State} example
 * @param {Gaps} gaps
 * @returns {Partial<State>}
 */
export function leftOutOfVersion1({ id, values }, example, gaps) {
  const given = (/** @type {string[]} */ ...keys) => keys.some((key) => values.has(key));
  const needed = (NEEDED[id] ?? []).filter((key) => !given(key));
  const base = values.delete("fresh") ? gaps.example(pick(example, needed)) : example;
  // The example had no `blinds`: what was posted stood for them.
  if (id === "tournament" && given("posted", "blinds")) return { ...base, blinds: "", example_blinds: "" };
  if (id === "review") return { ...base, view: "" };
  if (id === "solver") {
    const [pot] = values.get("pot") ?? [String(example.pot)];
    const chips_from = given("pot", "stack", "played") ? "" : "matchup";
    return { ...base, chips_from, lock_pots: values.get("lock_rules")?.map((rule) => rule && pot) };
  }
  return base;
}

/**
 * Review once named a hand by its place among those pasted, or in the sample. Put its key in `values`.
 * @param {import("./link.js").Link} link
 */
export async function nameNumberedHand({ id, values }) {
  const [hand = ""] = values.get("hand") ?? [];
  if (id !== "review" || !/^[1-9]\d{0,8}$/.test(hand)) return;
  const start = Number(hand) - 1;
  const [pasted = ""] = values.get("text") ?? [];
  // The files are still to be chosen again. A list in the order that they are read opens on its first row.
  const byPlace = { sort: "added", start: String(start), hand: "" };
  let opening = /** @type {Record<string, string>} */ (byPlace);
  if (![...(values.get("files") ?? []), ...(values.get("paste") ?? [])].some(Boolean)) {
    try {
      const text = pasted.trim()
        ? pasted
        : await send(new URL("../pages/review/sample.txt", import.meta.url).href);
      const list = await post("hands", { text, sort: "added", start, limit: 1 });
      opening = { hand: list.start === start && list.hands[0] ? list.hands[0].key : "missing" };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
    }
  }
  for (const [key, value] of Object.entries({ ...opening, kept: "no" })) values.set(key, [value]);
}

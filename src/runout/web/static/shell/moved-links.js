/** Side pots were once a view of the Tournament page, whose address held both. Such an address becomes two. */

import { ORIGINS } from "./gaps.js";
import { readLink, writeAddress } from "./link.js";

/** The Side pots page's name for each key that has moved to it. @type {Map<string, string>} */
const MOVED = new Map([
  ["players", "players"],
  ["rake", "rake"],
  ["rake_cap", "rake_cap"],
  ...["stacks", "board", "dead", "game", "boards", "second_board"].map(
    (key) => /** @type {const} */ ([`all_in_${key}`, key]),
  ),
]);

/**
 * Where an address leads today, and the address of any other page whose input it holds.
 * @param {string} hash
 * @returns {[shown: string, ...others: string[]]}
 */
export function currentAddresses(hash) {
  const { id, values, version, situation } = readLink(hash);
  if (id !== "tournament" || situation) return [hash];
  const potsShown = values.get("view")?.[0] === "all-in";
  if (!potsShown && ![...MOVED.keys(), "other_pot"].some((key) => values.has(key))) return [hash];

  /** @type {Record<string, string[] | undefined>[]} */
  const [kept, moved] = [Object.create(null), {}];
  for (const [key, texts] of values) {
    const renamed = MOVED.get(key);
    if (renamed) moved[renamed] = texts;
    else if (Object.hasOwn(ORIGINS, key)) {
      kept[key] = texts.filter((named) => !MOVED.has(named));
      moved[key] = texts.flatMap((named) => MOVED.get(named) ?? []);
    } else if (key !== "other_pot") kept[key] = texts;
  }
  moved.fresh = values.get("fresh");
  // `pot` was the dead money of the view on show, and `other_pot` that of the other.
  const [pot, otherPot] = [values.get("pot"), values.get("other_pot")];
  [moved.pot, kept.pot] = potsShown ? [pot, otherPot] : [otherPot, pot];
  if (potsShown) kept.view = undefined;

  const [tournament, sidePots] = [writeAddress(id, kept, version), writeAddress("side-pots", moved, version)];
  const [shown, other] = potsShown ? [sidePots, tournament] : [tournament, sidePots];
  return (potsShown ? kept : moved).stacks ? [shown, other] : [shown];
}

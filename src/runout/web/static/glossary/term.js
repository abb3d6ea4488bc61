/** Poker words that explain themselves. Each is a link to the glossary; a plain press shows it in place. */

import { writeAddress } from "../shell/link.js";
import { pageLink } from "../ui/buttons.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { TERMS } from "./terms.js";

const KEYS = new Map(
  Object.entries(TERMS).flatMap(([key, { title, also = [] }]) =>
    [title, ...also].map((spelling) => [spelling.toLowerCase(), key]),
  ),
);
// The longest first, so that "fold equity" is not taken for "equity".
const SPELLINGS = [...KEYS.keys()].sort((a, b) => b.length - a.length);
const ANY_TERM = new RegExp(`(?<![\\w-])(${SPELLINGS.join("|")})(?![\\w-])`, "i");

/** An entry's meaning and example. @param {string} key */
export function definition(key) {
  const { meaning, example } = TERMS[key];
  return [h("p", {}, meaning), example && h("p", { class: "muted" }, example)];
}

/**
 * Text in which the first mention of each glossary word is a link.
 * @example h("p", {}, withTerms("Count your outs."))
 * @param {string} text
 * @param {Set<string>} [linked] share one between texts, to link a word only once in all of them
 */
export function withTerms(text, linked = new Set()) {
  return text.split(ANY_TERM).map((piece, at) => {
    const key = at % 2 ? KEYS.get(piece.toLowerCase()) : undefined;
    if (!key || linked.has(key)) return piece;
    linked.add(key);
    return term(key, piece);
  });
}

/** @param {string} key @param {string} text */
function term(key, text) {
  const href = writeAddress("glossary", { term: key });
  /** @param {MouseEvent} event */
  function click(event) {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const onward = h("div", { class: "row end" }, pageLink("The whole glossary", href));
    openDialog({ title: TERMS[key].title, class: "definition" }, definition(key), onward);
  }
  return h("a", { class: "term", href, "aria-haspopup": "dialog", on: { click } }, text);
}

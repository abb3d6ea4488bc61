/** The library writes its notices and errors for a terminal. A page shows the same words as sentences. */

/** What the player typed is quoted as Python quotes it, and is never changed. An apostrophe opens no quote. */
const QUOTED = /(?<![\p{L}\p{N}])('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|`[^`]*`|“[^”]*”)(?![\p{L}\p{N}])/gu;
const HELD = "\uE000";
/** The library puts what only a terminal can use in brackets: "choose a game (--game omaha)". */
const OPTIONS = / \(--[^)]*\)/g;
/** @type {Record<string, string>} */
const SHORT_NAMES = { oop: "OOP", ip: "IP", sd: "standard deviation", roi: "return on investment" };
/** A word of plain letters that begins a sentence. A hand such as "aKs" or a file's name stays as it is. */
const FIRST_WORD = /(?<=^|[;?] )\p{Ll}(?=[\p{Ll}'-]*(?:[ ,:;]|$))/gu;

/**
 * "bet: cannot read 'x'; write 50" as "Bet: cannot read “x”. Write 50." What is a sentence already stays so.
 * @param {string} message
 */
export function asSentences(message) {
  if (!message || /^\P{Ll}.*[.…!]$/su.test(message)) return message;
  /** @type {string[]} */
  const quotes = [];
  const words = message
    .replace(QUOTED, (quoted) => {
      quotes.push(`“${quoted.slice(1, -1)}”`);
      return HELD;
    })
    .replace(OPTIONS, "")
    .replace(/(?<=^| )(oop|ip|sd|roi)(?=$|[ :,;'])/g, (name) => SHORT_NAMES[name])
    .replace(FIRST_WORD, (letter) => letter.toUpperCase())
    .replaceAll("; ", ". ")
    .replaceAll(HELD, () => quotes.shift() ?? "");
  return /[.?…]$/.test(words) ? words : `${words}.`;
}

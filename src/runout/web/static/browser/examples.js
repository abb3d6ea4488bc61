/** The answers to the calculators' examples, which the engine gave when the site was built. */

/** @import { Built } from "./messages.js" */

/**
 * The answer to exactly this question, if there is one.
 * @param {Built["examples"]} examples
 * @param {string} command
 * @param {object} args
 */
export function exampleAnswer(examples, command, args) {
  const candidates = examples.filter((example) => example.command === command);
  return candidates.find((example) => spelled(example.args) === spelled(args))?.json;
}

/** @param {object} args */
function spelled(args) {
  const given = Object.entries(args).filter(([, value]) => value !== undefined);
  return JSON.stringify(given.sort(([a], [b]) => (a < b ? -1 : 1)));
}

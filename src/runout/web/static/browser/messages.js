/** What the page and its workers tell each other. */

/** @typedef {{path: string, bytes: number}} Part a file of the engine, by its path from the site's root */

/**
 * What the build says of the engine.
 * @typedef {object} Built
 * @property {Part} loader
 * @property {Part} glue
 * @property {Part} wasm
 * @property {object} lock
 * @property {Part[]} packs a worker starts with the first, and takes the others in order
 * @property {Record<string, Part>} later fetched when Python opens the file of this name
 * @property {Record<string, {keeps: string, stores: boolean}>} commands
 * @property {{command: string, args: object, json: string}[]} examples what the engine answered at the build
 */

/** @typedef {{built: Built, memory: number}} Setup a worker's first message; `memory` is its limit in bytes */

/**
 * Each later message.
 * @typedef {object} Question
 * @property {string} command
 * @property {string} body the arguments, as JSON
 * @property {string} token the address of a blob; the page revokes it to stop the work
 * @property {Blob[]} packs those after the first, as far as the question is known to need them
 */

/** @typedef {"unsupported" | "download" | "memory" | "storage" | "fault"} Cause */

/**
 * `stored` says that the data folder holds something, and `spent` that the worker should be replaced.
 * A question that `needs` that many packs has done nothing, and is to be asked again with them.
 * @typedef {({type: "answer", json: string, stored?: boolean}
 *   | {type: "refusal", message: string, field?: string}
 *   | {type: "stopped"}
 *   | {type: "needs", packs: number}
 *   | {type: "failure", cause: Cause}) & {spent?: boolean}} Ending
 */

/**
 * @typedef {{type: "loading", fraction: number}
 *   | {type: "ready"}
 *   | {type: "long"}
 *   | {type: "fetching", fetching: boolean}
 *   | {type: "progress", fraction: number}
 *   | Ending} Report
 */

export const SITE = new URL("../../", import.meta.url);

/** Work that ended for a reason other than its input. */
export class Failure extends Error {
  /** @param {Cause} why */
  constructor(why) {
    super(why);
    this.why = why;
  }
}

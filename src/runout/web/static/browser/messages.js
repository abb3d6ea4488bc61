/** What the page and its workers tell each other. */

/** @typedef {{path: string, bytes: number}} Part a file of the engine, by its path from the site's root */

/**
 * What the build says of the engine.
 * @typedef {object} Built
 * @property {Part} loader
 * @property {Part} glue
 * @property {Part} wasm
 * @property {Part} stdlib
 * @property {object} lock
 * @property {Part[]} packs
 * @property {Record<string, Part>} later fetched when Python opens the file of this name
 * @property {Record<string, {keeps: string, stores: boolean}>} commands
 */

/** @typedef {{built: Built, memory: number}} Setup a worker's first message; `memory` is its limit in bytes */

/**
 * Each later message.
 * @typedef {object} Question
 * @property {string} command
 * @property {string} body the arguments, as JSON
 * @property {string} token the address of a blob; the page revokes it to stop the work
 */

/** @typedef {"unsupported" | "download" | "memory" | "storage" | "fault"} Cause */

/**
 * `stored` says that the data folder holds something, and `spent` that the worker should be replaced.
 * @typedef {({type: "answer", json: string, stored?: boolean}
 *   | {type: "refusal", message: string, field?: string}
 *   | {type: "stopped"}
 *   | {type: "failure", cause: Cause}) & {spent?: boolean}} Ending
 */

/**
 * @typedef {{type: "loading", bytes: number, total: number}
 *   | {type: "ready"}
 *   | {type: "long"}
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

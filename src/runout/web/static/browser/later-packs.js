/** Downloads the packs after the first, once for all workers, and keeps trying until they come. */

import { download } from "./downloads.js";
import { Wait } from "./notices.js";

/** @import { Part } from "./messages.js" */

const RETRY_MS = 3000;

export class LaterPacks {
  /** @type {Promise<Blob>[]} */
  #asked = [];
  #parts;
  #waits;

  /** @param {Part[]} packs all of them */
  constructor(packs) {
    this.#parts = packs.slice(1);
    this.#waits = this.#parts.map(
      (_, at) => new Wait(at ? "Downloading the rest of runout" : "Downloading what ranges need"),
    );
  }

  /**
   * Resolves once that many packs are here, counting the first. Calls end in the order in which they were made.
   * @param {number} count
   */
  upTo(count) {
    for (let at = this.#asked.length; at < count - 1; at++) {
      this.#asked.push(Promise.resolve(this.#asked.at(-1)).then(() => this.#download(at)));
    }
    return Promise.all(this.#asked.slice(0, count - 1));
  }

  /**
   * The same for a question, whose wait the player is told of.
   * @param {number} count
   * @param {AbortSignal} [signal]
   * @returns {Promise<Blob[]>}
   */
  neededBy(count, signal) {
    const releases = this.#waits.slice(0, count - 1).map((wait) => wait.hold());
    let abort = () => {};
    return new Promise((resolve, reject) => {
      abort = () => reject(signal?.reason);
      signal?.addEventListener("abort", abort);
      this.upTo(count).then(resolve);
    }).finally(() => {
      signal?.removeEventListener("abort", abort);
      for (const release of releases) release();
    });
  }

  /** @param {number} at */
  async #download(at) {
    const [part, wait] = [this.#parts[at], this.#waits[at]];
    wait.set(0);
    for (;;) {
      let arrived = 0;
      const content = await download(part, (bytes) => {
        arrived += bytes;
        wait.set(arrived / part.bytes);
      }).catch(() => undefined);
      wait.set(content ? "over" : "stalled");
      if (content) return new Blob([content]);
      await timeToRetry();
    }
  }
}

function timeToRetry() {
  return new Promise((resolve) => {
    if (navigator.onLine) setTimeout(resolve, RETRY_MS);
    else addEventListener("online", resolve, { once: true });
  });
}

/** Carries questions to Python in workers. The site's build puts this in the place of api/transport.js. */

import { Refusal, ServerGone } from "../api/refusal.js";
import { askToPersist } from "../storage/persistence.js";
import { exampleAnswer } from "./examples.js";
import { LaterPacks } from "./later-packs.js";
import { showOutage, Wait, whenDrawn } from "./notices.js";
import { havePacks, keepForOffline } from "./offline.js";
import { WorkerPool } from "./worker-pool.js";

/** @import { Built, Cause, Ending, Question, Report } from "./messages.js" */

const SUPPORTED = typeof WebAssembly !== "undefined" && typeof Worker !== "undefined";
// Only some browsers say how much memory the device has.
const DEVICE_GB = /** @type {{deviceMemory?: number}} */ (navigator).deviceMemory ?? 4;
const MEMORY_GB = Math.min(2, DEVICE_GB / 2);

// Where a server would ask for its token.
const NO_STORAGE =
  "this browser cannot keep hands here: its storage is switched off, or the address does not start with https";
const GONE = "the calculator could not be loaded";
/** @type {Partial<Record<Cause, string>>} */
const REFUSALS = {
  memory: `out of memory: this needs more than the browser gives, which is ${MEMORY_GB} GB at most. Your input is kept; ask for less, or install runout on a computer`,
  storage: "the browser would not keep this on the device, so nothing has changed. Its storage may be full",
  fault: "a fault in runout; the browser's console has the details",
};

const engineWait = new Wait("Loading the calculator", "Starting the calculator");
const fileWait = new Wait("Downloading a file that this needs");
fileWait.set("running");

/**
 * @param {Built} built
 * @returns {typeof import("../api/transport.js")}
 */
export function workerTransport(built) {
  const setup = { built, memory: MEMORY_GB * 2 ** 30 };
  const engine = new EventTarget();
  const general = new WorkerPool(setup, 2, onStart);
  /** The one worker for each thing that commands keep. @type {Map<string, WorkerPool>} */
  const keepers = new Map();
  const laterPacks = new LaterPacks(built.packs);
  let lost = false;

  /** @param {Report} report */
  function onStart(report) {
    if (report.type === "loading") return engineWait.set(report.fraction);
    engineWait.set("over");
    if (report.type === "failure") lose(report.cause);
    else downloadTheRest();
  }

  async function downloadTheRest() {
    for (let count = 1; count <= built.packs.length; count++) {
      await laterPacks.upTo(count);
      havePacks(count);
    }
  }

  /** @param {Cause} cause */
  function lose(cause) {
    lost = true;
    showOutage(cause, tryAgain);
    return new ServerGone(GONE);
  }

  function start() {
    if (!SUPPORTED) return void lose("unsupported");
    if (!general.ready) engineWait.set(0);
    general.start();
  }

  function tryAgain() {
    if (!lost) return;
    lost = false;
    showOutage();
    start();
    engine.dispatchEvent(new Event("back"));
  }

  /** @param {string} command */
  function poolFor(command) {
    const { keeps, stores } = built.commands[command] ?? {};
    const kept = keeps || (stores && "the data folder");
    if (!kept) return general;
    if (!keepers.has(kept)) keepers.set(kept, new WorkerPool(setup, 1));
    return /** @type {WorkerPool} */ (keepers.get(kept));
  }

  /** @param {Ending} ending */
  function read(ending) {
    if (ending.type === "answer") {
      if (ending.stored) askToPersist();
      return JSON.parse(ending.json);
    }
    if (ending.type === "refusal") {
      const { message, field = null } = ending;
      throw new Refusal(field === "token" ? NO_STORAGE : message, field);
    }
    const cause = ending.type === "failure" ? ending.cause : "fault";
    if (lost && !general.ready) throw new ServerGone(GONE);
    throw REFUSALS[cause] ? new Refusal(REFUSALS[cause]) : lose(cause);
  }

  /** @param {URL | string} url @param {RequestInit} [request] */
  async function fetchText(url, request = {}) {
    try {
      const response = await fetch(url, request);
      if (response.ok) return await response.text();
    } catch {
      request.signal?.throwIfAborted();
    }
    throw lose("download");
  }

  addEventListener("online", tryAgain);
  // The page's own files come first: on a slow line, they would wait behind the engine's.
  whenDrawn(() => {
    start();
    keepForOffline();
  });
  return {
    engine,
    onDevice: true,
    fetchText,
    reachable: (file) =>
      fetchText(file, { cache: "no-store" }).then(
        () => true,
        () => false,
      ),
    async ask(command, args, { signal, onProgress }) {
      signal?.throwIfAborted();
      const example = !general.ready && exampleAnswer(built.examples, command, args);
      if (example) return JSON.parse(example);
      if (!SUPPORTED || (lost && !general.ready)) throw new ServerGone(GONE);
      const pool = poolFor(command);
      const question = { command, body: JSON.stringify(args) };
      // A command that keeps things cannot be broken off and asked again, so it gets every pack beforehand.
      let packs = pool === general ? [] : await laterPacks.neededBy(built.packs.length, signal);
      for (;;) {
        const ending = await run(pool, { ...question, packs }, { signal, onProgress });
        if (ending.type !== "needs") return read(ending);
        packs = await laterPacks.neededBy(ending.packs, signal);
      }
    },
  };
}

/**
 * @param {WorkerPool} pool
 * @param {Omit<Question, "token">} question
 * @param {Parameters<typeof import("../api/transport.js").ask>[2]} options
 * @returns {Promise<Ending>}
 */
async function run(pool, question, { signal, onProgress }) {
  signal?.throwIfAborted();
  const releaseEngine = engineWait.hold();
  /** @type {(() => void) | undefined} */
  let releaseFile;
  let abort = () => {};
  /** @param {boolean} fetching */
  function onFetching(fetching) {
    releaseFile?.();
    releaseFile = fetching && !signal?.aborted ? fileWait.hold() : undefined;
  }
  try {
    return await new Promise((onEnd, reject) => {
      const job = {
        ...question,
        onEnd,
        onFetching,
        onProgress: (/** @type {number} */ fraction) => signal?.aborted || onProgress?.({ fraction }),
      };
      abort = () => {
        pool.drop(job);
        reject(signal?.reason);
      };
      signal?.addEventListener("abort", abort);
      pool.add(job);
    });
  } finally {
    signal?.removeEventListener("abort", abort);
    onFetching(false);
    releaseEngine();
  }
}

/** A worker: starts Python, and then answers one question at a time. */

import { withDataFolder } from "./device.js";
import { fetchNow } from "./downloads.js";
import { Failure } from "./messages.js";
import { addPacks, ask, DATA_FOLDER, SOLVES_FOLDER, startPython, trouble } from "./python.js";

/** @import { Cause, Question, Report, Setup } from "./messages.js" */

const CHECK_MS = 50;
const TURN_MS = 300;
// WebAssembly never gives memory back, so a worker that has grown past this makes way for a new one.
const LEAN_BYTES = 400e6;

// A host's own security policy may forbid reading blobs, and then every question would look stopped.
const CAN_STOP = Boolean(fetchNow(URL.createObjectURL(new Blob(["go"]))));

/** @param {Report} report */
const tell = (report) => postMessage(report);

self.onmessage = async (/** @type {MessageEvent<Setup>} */ { data: setup }) => {
  try {
    const pyodide = await startPython(setup, tell);
    const runout = pyodide.pyimport("runout.web.browser");
    runout.start();
    self.onmessage = async (/** @type {MessageEvent<Question>} */ { data: question }) => {
      const { keeps, stores } = setup.built.commands[question.command] ?? {};
      const listeners = { stopped: stopCheck(question.token), progress: progressReport() };
      const work = (locked = false) => ask(pyodide, runout, { ...question, locked }, listeners);
      trouble.download = trouble.memory = false;
      try {
        await addPacks(pyodide, runout, question.packs);
        const folder = keeps === "solves" ? SOLVES_FOLDER : DATA_FOLDER;
        const ending = stores ? await withDataFolder(pyodide.FS, folder, work) : work();
        tell({ ...ending, spent: !keeps && pyodide._module.HEAP8.length > LEAN_BYTES });
      } catch (error) {
        // An error in Python leaves the interpreter sound. One beneath it may not.
        const sound = error instanceof pyodide.ffi.PythonError || error instanceof Failure;
        tell({ type: "failure", cause: causeOf(error), spent: !sound });
      }
    };
    tell({ type: "ready" });
  } catch (error) {
    tell({ type: "failure", cause: causeOf(error), spent: true });
  }
};

/**
 * A busy worker gets no messages, and shared memory needs headers that static hosts do not send.
 * But it can see whether the page has revoked a blob's address.
 * @param {string} token
 */
function stopCheck(token) {
  let first = 0;
  let last = 0;
  let stopped = false;
  return () => {
    const now = performance.now();
    if (!first) first = last = now;
    if (stopped || now - last < CHECK_MS) return stopped;
    if (last - first <= TURN_MS && now - first > TURN_MS) tell({ type: "long" });
    last = now;
    stopped = CAN_STOP && !fetchNow(token);
    return stopped;
  };
}

function progressReport() {
  let last = performance.now();
  return (/** @type {number} */ fraction) => {
    if (performance.now() - last < 2 * CHECK_MS) return;
    last = performance.now();
    tell({ type: "progress", fraction });
  };
}

/** @param {unknown} error @returns {Cause} */
function causeOf(error) {
  if (error instanceof Failure) return error.why;
  if (trouble.download) return "download";
  if (trouble.memory || error instanceof RangeError) return "memory";
  if (error instanceof WebAssembly.CompileError) return "unsupported";
  console.error(error);
  return "fault";
}

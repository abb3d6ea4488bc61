/** Starts Python in a worker, with runout in it, and asks it questions. */

import { download, unpack, writeFile, writeLater } from "./downloads.js";
import { Failure, SITE } from "./messages.js";

/** @import { Ending, Part, Report, Setup } from "./messages.js" */

// What is kept on the device is stored under this name, so it stays for good.
export const DATA_FOLDER = "/device";
// Solves are apart, since a worker holds the whole of a folder in its memory.
export const SOLVES_FOLDER = "/solves";

/** What happened beneath Python, which sees only an error of some other kind. */
export const trouble = { download: false, memory: false };

// The standard library is in the packs, so the archive that Pyodide expects it in is empty.
const EMPTY_ZIP = "PK\x05\x06".padEnd(22, "\0");
export const LIBRARY = "/library/";

/**
 * @param {Setup} setup
 * @param {(report: Report) => void} tell
 * @returns {Promise<any>} Pyodide
 */
export async function startPython({ built, memory }, tell) {
  const [first] = built.packs;
  let arrived = 0;
  const get = (/** @type {Part} */ part) =>
    download(part, (bytes) => {
      arrived += bytes;
      tell({ type: "loading", fraction: arrived / (built.wasm.bytes + first.bytes) });
    });
  const load = (/** @type {Part} */ part) =>
    import(new URL(part.path, SITE).href).catch(() => Promise.reject(new Failure("download")));

  const [{ loadPyodide }, glue, module, files] = await Promise.all([
    load(built.loader),
    load(built.glue),
    get(built.wasm).then((bytes) => WebAssembly.compile(bytes)),
    get(first).then(unpack),
  ]);

  limitMemory(memory);
  // Pyodide would fetch these two itself, with no progress, and wait for ever if that failed.
  globalThis.fetch = async (url) => new Response(String(url).endsWith(".zip") ? EMPTY_ZIP : null);
  /** @type {Promise<never>} */
  const failed = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
  const listeners = {
    onFetching: (/** @type {boolean} */ fetching) => tell({ type: "fetching", fetching }),
    onFailure() {
      trouble.download = true;
    },
  };
  const starting = loadPyodide({
    indexURL: SITE.href,
    lockFileContents: built.lock,
    createPyodideModule: glue.default,
    env: { PYTHONPATH: LIBRARY, XDG_DATA_HOME: DATA_FOLDER, RUNOUT_SOLVES: SOLVES_FOLDER },
    /** @param {any} FS */
    async fsInit(FS) {
      for (const [name, content] of files) writeFile(FS, LIBRARY + name, content);
      for (const [name, part] of Object.entries(built.later)) writeLater(FS, LIBRARY + name, part, listeners);
    },
  });
  return Promise.race([starting, failed]);
}

let packsAdded = 0;

/**
 * @param {any} pyodide
 * @param {any} runout the module runout.web.browser
 * @param {Blob[]} packs those after the first, some of which Python may have already
 */
export async function addPacks(pyodide, runout, packs) {
  for (const pack of packs.slice(packsAdded)) {
    for (const [name, content] of await unpack(pack)) writeFile(pyodide.FS, LIBRARY + name, content);
    runout.pack_added();
    packsAdded++;
  }
}

/**
 * @param {any} pyodide
 * @param {any} runout
 * @param {{command: string, body: string, locked: boolean}} question
 * @param {{stopped: () => boolean, progress: (fraction: number) => void}} listeners
 * @returns {Ending}
 */
export function ask(pyodide, runout, { command, body, locked }, { stopped, progress }) {
  const request = pyodide.toPy(new TextEncoder().encode(body));
  let result;
  try {
    result = runout.answer(command, request, stopped, progress, locked);
    const { pieces, ...ending } = result.toJs({ dict_converter: Object.fromEntries });
    if (trouble.download) throw new Failure("download");
    if (!pieces) return ending;
    const decoder = new TextDecoder();
    const decode = (/** @type {Uint8Array} */ piece) => decoder.decode(piece, { stream: true });
    return { type: "answer", json: pieces.map(decode).join("") };
  } finally {
    request.destroy();
    result?.destroy();
  }
}

/**
 * A browser would let memory grow until the system ends the whole tab. A refusal reaches Python as an error.
 * @param {number} most bytes
 */
function limitMemory(most) {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (/** @type {number} */ pages) {
    trouble.memory = true;
    if (this.buffer.byteLength + pages * 65_536 > most) throw new RangeError("out of memory");
    const before = grow.call(this, pages);
    trouble.memory = false;
    return before;
  };
}

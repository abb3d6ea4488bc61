/** Brings the engine's files into the browser, and into Python's file system. */

import { Failure, SITE } from "./messages.js";

/** @import { Part } from "./messages.js" */

const EIO = 29;
const STALLED_MS = 30_000;

/**
 * @param {Part} part
 * @param {(bytes: number) => void} onBytes told the size of each piece that arrives
 */
export async function download({ path, bytes }, onBytes) {
  const content = new Uint8Array(bytes);
  const stalled = new AbortController();
  let timer = 0;
  let at = 0;
  const keepWaiting = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), STALLED_MS);
  };
  try {
    keepWaiting();
    const response = await fetch(new URL(path, SITE), { signal: stalled.signal });
    const reader = response.ok && response.body?.getReader();
    while (reader) {
      const { value } = await reader.read();
      if (!value) break;
      content.set(value, at);
      at += value.length;
      onBytes(value.length);
      keepWaiting();
    }
  } catch {
    throw new Failure("download");
  } finally {
    clearTimeout(timer);
  }
  if (at !== bytes) throw new Failure("download");
  return content;
}

/**
 * The files in a pack: under gzip, a line of JSON with their names and sizes, and then their bytes.
 * @param {BlobPart} pack
 * @returns {Promise<[string, Uint8Array][]>}
 */
export async function unpack(pack) {
  const stream = new Blob([pack]).stream().pipeThrough(new DecompressionStream("gzip"));
  const whole = new Uint8Array(await new Response(stream).arrayBuffer());
  let end = whole.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const sizes = JSON.parse(new TextDecoder().decode(whole.subarray(0, end)));
  return sizes.map(([name, size]) => {
    end += size;
    return [name, whole.subarray(end - size, end)];
  });
}

/** @param {any} FS Emscripten's file system @param {string} path @param {Uint8Array} content */
export function writeFile(FS, path, content) {
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, content, { canOwn: true });
}

/**
 * Make a file that downloads when it is first opened. Python cannot wait for a promise, so this blocks.
 * @param {any} FS
 * @param {string} path
 * @param {Part} part
 * @param {{onFetching: (fetching: boolean) => void, onFailure: () => void}} listeners
 */
export function writeLater(FS, path, part, { onFetching, onFailure }) {
  writeFile(FS, path, new Uint8Array());
  const { node } = FS.lookupPath(path);
  const usual = node.stream_ops;
  node.usedBytes = part.bytes;
  node.stream_ops = {
    ...usual,
    open() {
      onFetching(true);
      const content = fetchNow(new URL(part.path, SITE));
      onFetching(false);
      if (content?.byteLength !== part.bytes) {
        onFailure();
        throw new FS.ErrnoError(EIO);
      }
      node.contents = new Uint8Array(content);
      node.stream_ops = usual;
    },
  };
}

/**
 * The bytes at an address, if there are any, without a return to the event loop.
 * @param {URL | string} url
 * @returns {ArrayBuffer | undefined}
 */
export function fetchNow(url) {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", url, false);
    request.responseType = "arraybuffer";
    request.send();
  } catch {
    return undefined;
  }
  return request.status === 200 ? request.response : undefined;
}

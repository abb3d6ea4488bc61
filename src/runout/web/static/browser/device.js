/** Keeps Python's data folder on the device, in IndexedDB. */

import { Failure } from "./messages.js";
import { DATA_FOLDER } from "./python.js";

/**
 * Do work on the folder as it was last saved, and save it in one transaction if the work says so.
 * Tabs take turns, so none writes over what another has added.
 * @template T
 * @param {any} FS Emscripten's file system
 * @param {() => T} work
 * @param {(result: T) => boolean} worthSaving
 * @returns {Promise<T>}
 */
export async function withDataFolder(FS, work, worthSaving) {
  if (!navigator.locks) throw new Failure("storage");
  if (!FS.analyzePath(DATA_FOLDER).exists) {
    FS.mkdir(DATA_FOLDER);
    FS.mount(FS.filesystems.IDBFS, {}, DATA_FOLDER);
    FS.chmod(DATA_FOLDER, 0o700); // platformdirs refuses a folder that others could write to
  }
  /** @param {"load" | "save"} way */
  const copy = (way) =>
    new Promise((resolve, reject) => {
      FS.syncfs(way === "load", (/** @type {unknown} */ error) =>
        error ? reject(new Failure("storage")) : resolve(undefined),
      );
    });
  return navigator.locks.request("runout.device", async () => {
    await copy("load");
    const result = work();
    if (worthSaving(result)) await copy("save");
    return result;
  });
}

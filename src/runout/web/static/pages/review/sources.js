/** Where the hands come from: dropped files, pasted text, or the sample. */

import { Refusal, send } from "../../api/client.js";
import { number } from "../../ui/format.js";

/** @import { example } from "./page.js" */
/** @import { Review } from "./session.js" */

const LARGEST_UPLOAD = 16_000_000; // the server's limit; checked here too, so that no huge file is read

/** @typedef {{path: string, file: File}} Upload */

/** Files dropped since the app was loaded, so that Back finds them. @type {Map<string, Upload[]>} */
const dropped = new Map();
/** The last review, so that coming back from another page is instant. */
let last = { key: "", review: /** @type {Review | undefined} */ (undefined) };

/**
 * Hold on to files, and return the name by which the state refers to them.
 * @param {Upload[]} files
 */
export function holdFiles(files) {
  const [first, ...others] = new Set(files.map(({ path }) => path.split("/")[0]));
  const name = others.length ? `${first} and ${number(others.length)} more` : first;
  let label = name;
  for (let copy = 2; dropped.has(label); copy++) label = `${name} (${copy})`;
  dropped.set(label, files);
  return label;
}

/** The part of the state that needs a new review when it changes. @param {typeof example} state */
export function sourceKey({ text, files, hero }) {
  return JSON.stringify([text, files, dropped.has(files), hero]);
}

/**
 * @param {typeof example} state
 * @param {import("../../forms/question.js").Asking["post"]} post
 * @param {AbortSignal} signal
 * @returns {Promise<Review>}
 */
export async function reviewOf(state, post, signal) {
  const key = sourceKey(state);
  if (last.review && last.key === key) return last.review;
  const review = await post("review", { ...(await handsOf(state, signal)), hero: state.hero });
  last = { key, review };
  return review;
}

/** @param {typeof example} state @param {AbortSignal} signal */
async function handsOf({ text, files: label }, signal) {
  if (text.trim()) return { text };
  if (!label) {
    const sample = await send(new URL("sample.txt", import.meta.url).href, { signal });
    return { files: [{ name: "sample.txt", text: sample }] };
  }
  const files = dropped.get(label);
  if (!files) throw new Refusal(`a link cannot hold files; choose ${label} again to carry on`, "files");
  if (files.reduce((size, { file }) => size + file.size, 0) > LARGEST_UPLOAD) {
    throw new Refusal(
      `the upload is over the limit of ${LARGEST_UPLOAD / 1e6} MB; \`runout review\` on the command line takes more`,
      "files",
    );
  }
  return { files: await Promise.all(files.map(encode)) };
}

/**
 * Files go as bytes: only the server knows their encoding, and they may be archives.
 * @param {Upload} upload
 * @returns {Promise<{name: string, base64: string}>}
 */
function encode({ path, file }) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: path, base64: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Refusal(`cannot read ${path}; choose it again`, "files"));
    reader.readAsDataURL(file);
  });
}

/** Files that come with no folder. @param {Iterable<File>} files @returns {Upload[]} */
export function looseFiles(files) {
  return [...files].map((file) => ({ path: file.name, file }));
}

/**
 * The files in a drop, with folders searched to any depth.
 * @param {DataTransfer} drop
 */
export async function droppedFiles(drop) {
  const entries = [...drop.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return looseFiles(drop.files);
  const files = (await Promise.all(entries.map(filesIn))).flat();
  // An empty folder goes as an empty file, so that the server says that it found no hands.
  if (files.length === 0) return looseFiles([new File([], entries[0].name)]);
  return files.sort((a, b) => a.path.localeCompare(b.path));
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<Upload[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    // One that cannot be opened goes as an empty file, which the review lists as skipped.
    const file = await new Promise((resolve) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, () => resolve(new File([], entry.name))),
    );
    return [{ path: entry.fullPath.slice(1), file }];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const files = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return files.flat();
    files.push(...(await Promise.all(some.map(filesIn))));
  }
}

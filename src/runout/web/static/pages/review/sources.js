/** Where the hands come from: dropped files, pasted text, or the sample. */

import { post, Refusal, send } from "../../api/client.js";
import { number } from "../../ui/format.js";

/** @import { example } from "./page.js" */
/** @import { Review } from "./session.js" */

const LARGEST_UPLOAD = 16_000_000; // the server's limit; checked here too, so that no huge file is read

/** Files dropped since the app was loaded, so that Back finds them. @type {Map<string, File[]>} */
const dropped = new Map();
/** The last review, so that coming back from another page is instant. */
let last = { key: "", review: /** @type {Review | undefined} */ (undefined) };

/**
 * Hold on to files, and return the name by which the state refers to them.
 * @param {File[]} files
 */
export function holdFiles(files) {
  const more = files.length > 1 ? ` and ${number(files.length - 1)} more` : "";
  let label = files[0].name + more;
  for (let copy = 2; dropped.has(label); copy++) label = `${files[0].name}${more} (${copy})`;
  dropped.set(label, files);
  return label;
}

/** The part of the state that needs a new review when it changes. @param {typeof example} state */
export function sourceKey({ text, files, hero }) {
  return JSON.stringify([text, files, dropped.has(files), hero]);
}

/**
 * @param {typeof example} state
 * @param {AbortSignal} signal
 * @returns {Promise<Review>}
 */
export async function reviewOf(state, signal) {
  const key = sourceKey(state);
  if (last.review && last.key === key) return last.review;
  const review = await post("review", { ...(await handsOf(state, signal)), hero: state.hero }, signal);
  last = { key, review };
  return review;
}

/** @param {typeof example} state @param {AbortSignal} signal */
async function handsOf({ text, files: label }, signal) {
  if (text.trim()) return { text };
  if (!label) {
    const sample = await send(new URL("sample.txt", import.meta.url).href, { signal });
    return { files: [{ name: "sample.txt", text: await sample.text() }] };
  }
  const files = dropped.get(label);
  if (!files) throw new Refusal(`a link cannot hold files; choose ${label} again to carry on`, "files");
  if (files.reduce((size, file) => size + file.size, 0) > LARGEST_UPLOAD) {
    throw new Refusal(
      `the upload is over the limit of ${LARGEST_UPLOAD / 1e6} MB; \`runout review\` on the command line takes more`,
      "files",
    );
  }
  return { files: await Promise.all(files.map(encode)) };
}

/**
 * Files go as bytes: only the server knows their encoding, and they may be archives.
 * @param {File} file
 * @returns {Promise<{name: string, base64: string}>}
 */
function encode(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () =>
      resolve({ name: file.name, base64: String(reader.result).split("base64,")[1] ?? "" });
    reader.onerror = () => reject(new Refusal(`cannot read ${file.name}; choose it again`, "files"));
    reader.readAsDataURL(file);
  });
}

/**
 * The files in a drop, with folders searched to any depth.
 * @param {DataTransfer} drop
 */
export async function droppedFiles(drop) {
  const entries = [...drop.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...drop.files];
  return (await Promise.all(entries.map(filesIn))).flat();
}

/**
 * @param {FileSystemEntry} entry
 * @returns {Promise<File[]>}
 */
async function filesIn(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) {
    const file = /** @type {FileSystemFileEntry} */ (entry);
    // One that cannot be opened goes as an empty file, which the review lists as skipped.
    return [await new Promise((resolve) => file.file(resolve, () => resolve(new File([], entry.name))))];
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

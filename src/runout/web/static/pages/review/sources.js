/** Where the hands come from: dropped files, pasted text, those that are kept, or the sample. */

import { Refusal, ServerGone, send } from "../../api/client.js";
import { number } from "../../ui/format.js";
import { inParts } from "../shared/upload-parts.js";
import { uploadOf } from "../shared/uploads.js";

/** @import { Answer } from "../../api/client.js" */
/** @import { Asking } from "../../forms/question.js" */
/** @import { Upload } from "../shared/upload-parts.js" */
/** @import { ReviewState } from "./state.js" */

/** @typedef {Answer<"hold-hands">} Held */
/**
 * @typedef {object} Source
 * @property {string[]} held the handles of the hands that the engine holds for this page
 * @property {boolean} stored whether the kept hands are among those shown
 * @property {Upload[][]} large the parts of drops that are too large to hold, and can only be kept
 * @property {string[]} labels of the drops that are held or large
 * @property {boolean} hasPaste whether the paste is held
 * @property {boolean} [sample]
 * @property {string} [single] the key of the hand, if the last drop or the paste has just one
 * @property {string | null} [currency] that the last drop or the paste starts in
 * @property {string | null} [game] and its game
 * @property {Refusal} [refusal] of a drop or the paste, which stops no other
 */

/** What was dropped or pasted since the app was loaded, so that Back finds it. @type {Map<string, Promise<Upload[][]>>} */
const dropped = new Map();
/** @type {Map<string, string>} */
const longPastes = new Map();
/** What the engine made of each drop and paste. @type {Map<string, Held | Refusal>} */
const read = new Map();

/**
 * Hold on to files, and return the name by which the state refers to them.
 * @param {Upload[]} files
 */
export function holdFiles(files) {
  const [first, ...others] = new Set(files.map(({ path }) => path.split("/")[0]));
  const name = others.length ? `${first} and ${number(others.length)} more` : first;
  if (isRefused(name)) {
    dropped.delete(name);
    read.delete(`files:${name}`);
  }
  let label = name;
  for (let copy = 2; dropped.has(label); copy++) label = `${name} (${copy})`;
  dropped.set(label, inParts(files));
  return label;
}

/** Hold on to a paste, and return its name. Only the last is held: each keystroke makes another. @param {string} text */
export function holdPaste(text) {
  const label = String(Date.now());
  longPastes.clear();
  longPastes.set(label, text);
  return label;
}

/** @param {ReviewState} state */
export function pastedText({ text, paste }) {
  return longPastes.get(paste) ?? text;
}

/** @param {string} label */
export function isRefused(label) {
  return read.get(`files:${label}`) instanceof Refusal;
}

/** The handles of the drops and the paste that the engine has read. @param {ReviewState} state */
export function handlesOf(state) {
  const parts = [...state.files.map((label) => `files:${label}`), pasteKey(state)].map((key) =>
    read.get(key),
  );
  return parts.flatMap((part) => (part && "handle" in part ? part.handle : []));
}

/** @param {ReviewState} state */
function pasteKey({ paste, text }) {
  return `text:${paste}:${text}`;
}

export function forgetHandles() {
  read.clear();
}

/**
 * Have the engine read what it has not read yet.
 * @param {ReviewState} state @param {Asking} asking @param {number} keptCount
 * @returns {Promise<Source>}
 */
export async function openSource(state, asking, keptCount) {
  const text = pastedText(state);
  const [parts, large, labels] = /** @type {[(Held | Refusal)[], Upload[][], string[]]} */ ([[], [], []]);
  for (const label of state.files.filter(Boolean)) {
    const cut = await dropped.get(label);
    if (!cut) {
      parts.push(new Refusal(`a link cannot hold files; choose ${label} again to carry on`, "files"));
      continue;
    }
    if (cut.length > 1) large.push(...cut);
    else parts.push(await hold(`files:${label}`, () => uploadOf(cut[0]), asking));
    if (!isRefused(label)) labels.push(label);
  }
  let hasPaste = false;
  if (text.trim()) {
    const paste = await hold(pasteKey(state), async () => ({ text }), asking);
    parts.push(paste);
    hasPaste = !(paste instanceof Refusal);
  } else if (state.paste)
    parts.push(new Refusal("a link cannot hold so long a paste; paste it again", "text"));
  const good = parts.filter((part) => "handle" in part);
  const last = good.at(-1);
  return {
    held: good.map((part) => part.handle),
    stored: keptCount > 0 && state.kept !== "no",
    large,
    labels,
    hasPaste,
    currency: last?.currency,
    game: last?.game,
    single: (last?.hand_count === 1 && last.first) || undefined,
    refusal: parts.findLast((part) => part instanceof Refusal),
  };
}

/** Show the sample in the place of a source with no hands. @param {Source} source @param {Asking} asking @returns {Promise<Source>} */
export async function openSample(source, asking) {
  const address = new URL("sample.txt", import.meta.url).href;
  const upload = async () => ({
    files: [{ name: "sample.txt", text: await send(address, { signal: asking.signal }) }],
  });
  const sample = await hold("sample", upload, asking);
  if (sample instanceof Refusal) throw sample;
  return { ...source, held: [sample.handle], sample: true };
}

/** @param {string} key @param {() => Promise<object>} upload @param {Asking} asking @returns {Promise<Held | Refusal>} */
async function hold(key, upload, { post }) {
  const known = read.get(key);
  if (known) return known;
  const outcome = await upload()
    .then((request) => post("hold-hands", request))
    .catch((error) => {
      // A refusal with no field, such as for time, may not come again.
      if (error instanceof ServerGone || !(error instanceof Refusal) || !error.field) throw error;
      return error;
    });
  read.set(key, outcome);
  return outcome;
}

/** Carries questions to the engine, over HTTP. The site has browser/transport.js in its place. */

import { Refusal, ServerGone } from "./refusal.js";

/** @typedef {{fraction?: number, text?: string}} Progress how far long work has come, if that is known */
/** @typedef {{message: string, command?: string}} Outage what to tell the player, and what to run */

const RETRY_MS = 1500;
const LINES = "application/x-ndjson";
const ROOT = new URL("../../", import.meta.url);

/** Whether questions are answered in the browser itself. @type {boolean} */
export const onDevice = false;

/** Sends "lost", a CustomEvent whose detail is an `Outage`, and then "back". */
export const engine = new EventTarget();

/**
 * Resolves with the command's answer, or rejects with a `Refusal` or the signal's reason.
 * @param {string} command
 * @param {object} args the Python function's arguments
 * @param {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} options
 * @returns {Promise<unknown>}
 */
export async function ask(command, args, { signal, onProgress }) {
  const headers = { "Content-Type": "application/json", Accept: onProgress ? LINES : "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(args), signal };
  const { response, text } = await exchange(new URL(`api/${command}`, ROOT), request, (line) => {
    onProgress?.({ fraction: JSON.parse(line).progress });
  });
  const reply = JSON.parse(text);
  if (!inLines(response)) return reply;
  if ("error" in reply) throw new Refusal(reply.error, reply.field);
  return reply.answer;
}

/**
 * The text at one of the app's own addresses.
 * @param {URL | string} url
 * @param {RequestInit} [request]
 */
export async function fetchText(url, request = {}) {
  return (await exchange(url, request)).text;
}

/**
 * A connection that breaks halfway counts as lost.
 * @param {URL | string} url
 * @param {RequestInit} request
 * @param {(line: string) => void} [onLine] gets the lines of progress
 */
async function exchange(url, request, onLine = () => {}) {
  let response;
  let text;
  try {
    response = await fetch(url, request);
    text = await (inLines(response) ? lastLine(response, onLine) : response.text());
  } catch {
    request.signal?.throwIfAborted();
    setLost(true);
    throw new ServerGone("the server is not answering");
  }
  setLost(false);
  if (response.ok) return { response, text };
  const ours = response.headers.get("Content-Type") === "application/json";
  const message =
    (ours && JSON.parse(text).error) || `the server could not answer (status ${response.status})`;
  throw new Refusal(message, response.headers.get("Runout-Field"));
}

/** @param {Response} response */
const inLines = (response) => response.headers.get("Content-Type")?.startsWith(LINES);

/** @param {Response} response @param {(line: string) => void} onLine */
async function lastLine(response, onLine) {
  const reader = /** @type {ReadableStream} */ (response.body)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let rest = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const lines = piece.value.split("\n");
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? "";
    for (const line of lines) {
      if (!line.startsWith('{"progress"')) return line;
      onLine(line);
    }
  }
  throw new Error("the reply ended before its answer");
}

/**
 * Whether one of the app's files can be loaded now. While it cannot, this keeps trying, and then sends "back".
 * @param {URL} file
 */
export async function reachable(file) {
  await fetchText(file, { cache: "no-store" }).catch(() => {});
  return !lost;
}

let lost = false;
let retries = 0;

/** @param {boolean} value */
function setLost(value) {
  if (lost === value) return;
  lost = value;
  if (lost) retries = setInterval(reachable, RETRY_MS, ROOT);
  else clearInterval(retries);
  engine.dispatchEvent(lost ? new CustomEvent("lost", { detail: outage() }) : new Event("back"));
}

/** @returns {Outage} */
function outage() {
  const host = location.hostname.replace(/^\[|\]$/g, "");
  const elsewhere = ["127.0.0.1", "localhost"].includes(host) ? "" : ` --host ${host}`;
  return {
    message: "The runout server is not answering. Your input is kept, and this page carries on once you run",
    command: `runout serve${elsewhere} --port ${location.port || 80}`,
  };
}

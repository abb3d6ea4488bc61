/** Carries questions to the engine, over HTTP. */

import { Refusal, ServerGone } from "./refusal.js";

/** @typedef {{fraction?: number, text?: string}} Progress how far long work has come, if that is known */
/** @typedef {{message: string, command?: string}} Outage what to tell the player, and what to run */

const RETRY_MS = 1500;
const ROOT = new URL("../../", import.meta.url);

/** Sends "lost", a CustomEvent whose detail is an `Outage`, and then "back". */
export const engine = new EventTarget();

/**
 * Resolves with the command's answer, or rejects with a `Refusal` or the signal's reason.
 * @param {string} command
 * @param {object} args the Python function's arguments
 * @param {{signal?: AbortSignal, onProgress?: (progress: Progress) => void}} options
 * @returns {Promise<any>}
 */
export async function ask(command, args, { signal }) {
  const headers = { "Content-Type": "application/json" };
  const request = { method: "POST", headers, body: JSON.stringify(args), signal };
  return JSON.parse(await fetchText(new URL(`api/${command}`, ROOT), request));
}

/**
 * The text at one of the app's own addresses. A connection that breaks halfway counts as lost.
 * @param {URL | string} url
 * @param {RequestInit} [request]
 */
export async function fetchText(url, request = {}) {
  let response;
  let text;
  try {
    response = await fetch(url, request);
    text = await response.text();
  } catch {
    request.signal?.throwIfAborted();
    setLost(true);
    throw new ServerGone("the server is not answering");
  }
  setLost(false);
  if (response.ok) return text;
  const ours = response.headers.get("Content-Type") === "application/json";
  const message =
    (ours && JSON.parse(text).error) || `the server could not answer (status ${response.status})`;
  throw new Refusal(message, response.headers.get("Runout-Field"));
}

/** Whether the app's files can be loaded now. While they cannot, this keeps trying, and then sends "back". */
export async function reachable() {
  await fetchText(ROOT, { cache: "no-store" }).catch(() => {});
  return !lost;
}

let lost = false;
let retries = 0;

/** @param {boolean} value */
function setLost(value) {
  if (lost === value) return;
  lost = value;
  if (lost) retries = setInterval(reachable, RETRY_MS);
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

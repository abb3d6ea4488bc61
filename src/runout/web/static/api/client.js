/** Talks to the server. */

const RETRY_MS = 1500;

/** Sends "busy" and "idle" as work starts and ends, and "lost" and "back" as the server does. */
export const connection = new EventTarget();

/** The server gave no answer. `field` names the argument at fault, such as "players.1". */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {string | null} [field]
   */
  constructor(message, field = null) {
    super(message);
    this.field = field;
  }
}

/** The server cannot be reached. The shell says so; pages need not. */
export class ServerGone extends Refusal {}

let running = 0;
let lost = false;

/**
 * Ask the server. Once `signal` aborts, this throws and never returns an answer.
 * @param {string} command
 * @param {object} args the Python function's arguments
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function post(command, args, signal) {
  const headers = { "Content-Type": "application/json" };
  const body = JSON.stringify(args);
  return JSON.parse(await send(`/api/${command}`, { method: "POST", headers, body, signal }));
}

/**
 * As `post`, for any request. Gives the reply as text.
 * @param {string} url
 * @param {RequestInit} request
 */
export async function send(url, request) {
  if (++running === 1) connection.dispatchEvent(new Event("busy"));
  try {
    const { response, text } = await fetchWhole(url, request);
    request.signal?.throwIfAborted();
    if (response.ok) return text;
    const ours = response.headers.get("Content-Type") === "application/json";
    const message =
      (ours && JSON.parse(text).error) || `the server could not answer (status ${response.status})`;
    throw new Refusal(message, response.headers.get("Runout-Field"));
  } finally {
    if (--running === 0) connection.dispatchEvent(new Event("idle"));
  }
}

/**
 * Runs one task at a time: starting another aborts the one before, so a stale answer never lands.
 * @example
 * const run = latest(page.signal);
 * run(async (signal) => draw(await post("equity", { players }, signal)), showError);
 * @param {AbortSignal} [until] aborts every task
 */
export function latest(until) {
  let current = new AbortController();
  /**
   * @param {(signal: AbortSignal) => unknown} task
   * @param {(refusal: Refusal, signal: AbortSignal) => unknown} [onRefusal]
   */
  return async (task, onRefusal) => {
    current.abort();
    current = new AbortController();
    const signal = until ? AbortSignal.any([current.signal, until]) : current.signal;
    try {
      await task(signal);
    } catch (error) {
      if (signal.aborted) return;
      if (!(error instanceof Refusal)) throw error;
      await onRefusal?.(error, signal);
    }
  };
}

/** Find out whether the server is there; while it is not, keep trying. */
export async function checkServer() {
  await fetchWhole("/", { cache: "no-store" }).catch(() => {});
}

/**
 * Reads the body too, so that a connection which breaks halfway counts as lost.
 * @param {string} url
 * @param {RequestInit} request
 */
async function fetchWhole(url, request) {
  try {
    const response = await fetch(url, request);
    const text = await response.text();
    setLost(false);
    return { response, text };
  } catch {
    request.signal?.throwIfAborted();
    setLost(true);
    throw new ServerGone("the server is not answering");
  }
}

let retries = 0;

/** @param {boolean} value */
function setLost(value) {
  if (lost === value) return;
  lost = value;
  if (lost) retries = setInterval(checkServer, RETRY_MS);
  else clearInterval(retries);
  connection.dispatchEvent(new Event(lost ? "lost" : "back"));
}

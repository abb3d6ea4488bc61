/**
 * Shares questions between workers, so that long ones never hold up short ones.
 *
 * A second worker starts once a question has proved long. If a new question finds every worker on a long one,
 * the youngest of those is stopped, and starts again when no other long one runs.
 */

/** @import { Cause, Ending, Report, Setup } from "./messages.js" */

// Work that never checks in cannot say that it is long, nor stop.
const SILENT_MS = 2000;
const GRACE_MS = 10_000;

/**
 * @typedef {object} Job
 * @property {string} command
 * @property {string} body
 * @property {Blob[]} packs
 * @property {(fraction: number) => void} onProgress
 * @property {(fetching: boolean) => void} onFetching whether it is waiting for a file
 * @property {(ending: Ending) => void} onEnd
 * @property {boolean} [long]
 * @property {boolean} [dropped] nobody waits for its answer any more
 */

/** @typedef {{job: Job, token: string, since: number, timers: number[]}} Run */
/** @typedef {{worker: Worker, ready: boolean, run?: Run}} Member */

export class WorkerPool {
  /** @type {Member[]} */
  #members = [];
  /** @type {Job[]} */
  #waiting = [];
  #setup;
  #size;
  #onStart;

  /**
   * @param {Setup} setup
   * @param {1 | 2} size a pool of one answers in order, and never starts a question again
   * @param {(report: Report) => void} [onStart] hears how the start of the only worker goes
   */
  constructor(setup, size, onStart = () => {}) {
    this.#setup = setup;
    this.#size = size;
    this.#onStart = onStart;
  }

  get ready() {
    return this.#members.some((member) => member.ready);
  }

  start() {
    if (this.#members.length === 0) this.#addWorker();
  }

  /** @param {Job} job */
  add(job) {
    this.#waiting.push(job);
    this.#share();
  }

  /** @param {Job} job */
  drop(job) {
    job.dropped = true;
    this.#waiting = this.#waiting.filter((other) => other !== job);
    const member = this.#members.find(({ run }) => run?.job === job);
    if (!member?.run) return;
    URL.revokeObjectURL(member.run.token);
    member.run.timers.push(setTimeout(() => this.#end(member, { type: "stopped", spent: true }), GRACE_MS));
  }

  #addWorker() {
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    /** @type {Member} */
    const member = { worker, ready: false };
    this.#members.push(member);
    worker.onmessage = ({ data }) => this.#hear(member, data);
    worker.onerror = () =>
      this.#hear(member, { type: "failure", cause: member.ready ? "fault" : "download", spent: true });
    worker.postMessage(this.#setup);
  }

  /** @param {Member} member @param {Report} report */
  #hear(member, report) {
    if (!this.#members.includes(member)) return;
    if (!member.ready && !this.ready) this.#onStart(report);
    if (report.type === "loading") return;
    if (report.type === "progress") return member.run?.job.onProgress(report.fraction);
    if (report.type === "fetching") return member.run?.job.onFetching(report.fetching);
    if (report.type === "ready") member.ready = true;
    else if (report.type === "long") this.#isLong(member);
    else if (report.type === "failure" && !member.ready) return this.#didNotStart(member, report.cause);
    else return this.#end(member, report);
    this.#share();
  }

  /** @param {Member} member */
  #isLong({ run }) {
    if (!run || this.#size === 1) return;
    run.job.long = true;
    if (this.#members.length < this.#size) this.#addWorker();
  }

  /** @param {Member} member @param {Cause} cause */
  #didNotStart(member, cause) {
    this.#removeWorker(member);
    if (this.#members.length > 0) return;
    for (const job of this.#waiting.splice(0)) job.onEnd({ type: "failure", cause });
  }

  /** @param {Member} member @param {Ending} ending */
  #end(member, ending) {
    const { run } = member;
    member.run = undefined;
    if (ending.spent) this.#removeWorker(member);
    if (run) {
      run.timers.forEach(clearTimeout);
      URL.revokeObjectURL(run.token);
      if (ending.type === "stopped" && !run.job.dropped) this.#waiting.push(run.job);
      else run.job.onEnd(ending);
    }
    this.#share();
  }

  /** @param {Member} member */
  #removeWorker(member) {
    member.worker.terminate();
    this.#members = this.#members.filter((other) => other !== member);
  }

  #share() {
    if (this.#waiting.length > 0) this.start();
    const ready = this.#members.filter((member) => member.ready);
    const longRuns = () => ready.flatMap(({ run }) => (run?.job.long ? run : []));
    const nextShort = () => this.#waiting.find((job) => !job.long);
    for (const member of ready.filter(({ run }) => !run)) {
      const job = nextShort() ?? (longRuns().length === 0 ? this.#waiting[0] : undefined);
      if (job) this.#begin(member, job);
    }
    if (nextShort() && ready.length > 0 && longRuns().length === ready.length) {
      const [youngest] = longRuns().sort((a, b) => b.since - a.since);
      URL.revokeObjectURL(youngest.token);
    }
  }

  /** @param {Member} member @param {Job} job */
  #begin(member, job) {
    this.#waiting.splice(this.#waiting.indexOf(job), 1);
    const token = URL.createObjectURL(new Blob(["go"]));
    const silence = setTimeout(() => this.#hear(member, { type: "long" }), SILENT_MS);
    member.run = { job, token, since: performance.now(), timers: [silence] };
    member.worker.postMessage({ command: job.command, body: job.body, packs: job.packs, token });
  }
}

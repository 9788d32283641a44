// One worker, and the requests that wait for it. It answers one at a time, the quick ones first.
//
// A busy worker hears no message. So each request that may be dropped carries a blob's address,
// which the worker tries now and then, and which the page revokes to say "stop".

import { ApiError } from "../lib/api.js";
import { effortOf, ROOT, SITE } from "./settings.js";

const ORDER = ["QUICK", "UPLOAD", "ADVICE", "ANALYSIS"];
const SEARCHES = ["ADVICE", "ANALYSIS"];
// An analysis that has had this long makes way for newer requests, and starts again after them.
const TURN_MS = 2500;

export const newToken = () => URL.createObjectURL(new Blob(["go on"]));

export class Engine {
  started = false;
  #worker;
  #waiting = [];
  #running;

  /** `listeners` hear the worker's other messages: loading, started, stored, job and failed. */
  constructor(role, listeners) {
    Object.assign(this, { role, listeners });
  }

  get idle() {
    return !this.#running && this.#waiting.length === 0;
  }

  start() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data: [kind, value] }) => this.#hear(kind, value);
    this.#worker.onerror = () => this.#hear("failed", "The solver could not be loaded.");
    this.#worker.postMessage({ ...SITE, root: ROOT, role: this.role });
  }

  ask(request, signal) {
    signal?.throwIfAborted();
    this.start();
    return new Promise((resolve, reject) => {
      const effort = effortOf(request);
      const search = SEARCHES.includes(effort);
      const token = search ? newToken() : undefined;
      const rank = ORDER.indexOf(effort);
      const task = { request: { token, ...request }, effort, rank, resolve, reject };
      signal?.addEventListener("abort", () => {
        reject(signal.reason);
        task.aborted = true;
        URL.revokeObjectURL(task.request.token);
        // A change that the player asked for is made, whether or not they wait to see it.
        const needless = search || request.method === "GET" || request.path === "grid";
        if (needless) this.#waiting = this.#waiting.filter((other) => other !== task);
      });
      this.#waiting.push(task);
      this.#waiting.sort((a, b) => a.rank - b.rank);
      this.#next();
    });
  }

  #next() {
    if (this.#running?.overdue && this.#waiting.some(({ rank }) => rank < ORDER.length)) {
      URL.revokeObjectURL(this.#running.request.token);
    }
    if (!this.started || this.#running || this.#waiting.length === 0) return;
    const task = (this.#running = this.#waiting.shift());
    this.#worker.postMessage(task.request);
    if (task.effort !== "ANALYSIS") return;
    task.timer = setTimeout(() => {
      task.overdue = true;
      this.#next();
    }, TURN_MS);
  }

  #hear(kind, value) {
    if (kind === "started") this.started = true;
    if (kind === "reply") this.#settle(value);
    if (kind === "failed") this.#fail(value);
    this.listeners[kind]?.(value);
    this.#next();
  }

  #settle(reply) {
    const task = this.#running;
    const { request, resolve, reject } = task;
    this.#running = undefined;
    clearTimeout(task.timer);
    if (reply.dropped && !task.aborted) {
      // If it was not told to stop, this browser cannot read tokens, so it goes without.
      request.token = task.overdue ? newToken() : undefined;
      this.#waiting.push(Object.assign(task, { rank: ORDER.length, overdue: false }));
      return;
    }
    if (reply.status !== 202) URL.revokeObjectURL(request.token); // A job keeps its token.
    if (reply.error) reject(new ApiError(reply.error, 0));
    else resolve(reply);
  }

  /** The next request starts a new worker. */
  #fail(message) {
    this.#worker.terminate();
    for (const task of [this.#running, ...this.#waiting]) task?.reject(new ApiError(message, 0));
    [this.#worker, this.#running, this.#waiting, this.started] = [undefined, undefined, [], false];
  }
}

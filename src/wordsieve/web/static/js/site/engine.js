// One worker, and the requests that wait for it. It answers one at a time, the quick ones first.
//
// A busy worker hears no message. So each request that may be dropped carries a blob's address,
// which the worker tries now and then, and which the page revokes to say "stop".

import { ApiError } from "../lib/api.js";
import { effortOf, ROOT, SITE } from "./settings.js";

const ORDER = ["QUICK", "UPLOAD", "ADVICE", "ANALYSIS"];
const SEARCHES = ["ADVICE", "ANALYSIS"];
// An analysis that has had this long makes way for other requests, and starts again after them.
// Against others that have also started again, each turn is four times the last, so all end.
const TURN_MS = 2500;

export const newToken = () => URL.createObjectURL(new Blob(["go on"]));

export class Engine {
  started = false;
  #worker;
  #waiting = [];
  #running;

  /** `listeners` hear the worker's other messages: loading, started, stored, job and failed. */
  constructor(listeners) {
    this.listeners = listeners;
  }

  get idle() {
    return !this.#running && this.#waiting.length === 0;
  }

  start() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("worker/main.js", import.meta.url), { type: "module" });
    this.#worker.onmessage = ({ data: [kind, value] }) => this.#hear(kind, value);
    this.#worker.onerror = () => this.#hear("failed", "The solver could not be loaded.");
    this.#worker.postMessage({ ...SITE, root: ROOT });
  }

  ask(request, signal) {
    signal?.throwIfAborted();
    this.start();
    return new Promise((resolve, reject) => {
      const effort = effortOf(request);
      const search = SEARCHES.includes(effort);
      const token = search ? newToken() : undefined;
      const rank = ORDER.indexOf(effort);
      const task = { request: { token, ...request }, effort, rank, restarts: 0, resolve, reject };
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
    if (!this.started || this.#running || this.#waiting.length === 0) return;
    const task = (this.#running = this.#waiting.shift());
    this.#worker.postMessage(task.request);
    if (task.effort !== "ANALYSIS") return;
    const began = performance.now();
    task.timer = setInterval(() => {
      const turn = (other) => TURN_MS * (other.restarts ? 4 ** task.restarts : 1);
      task.overdue ||= this.#waiting.some((other) => performance.now() - began > turn(other));
      if (task.overdue) URL.revokeObjectURL(task.request.token);
    }, 100);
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
    clearInterval(task.timer);
    if (reply.dropped && !task.aborted) {
      // If it was not told to stop, this browser cannot read tokens, so it goes without.
      request.token = task.overdue ? newToken() : undefined;
      task.restarts += 1;
      this.#waiting.push(Object.assign(task, { rank: ORDER.length, overdue: false }));
      return;
    }
    if (reply.status !== 202) URL.revokeObjectURL(request.token); // A job keeps its token.
    if (reply.error) reject(new ApiError(reply.error, 0, reply));
    else resolve(reply);
  }

  /** The next request starts a new worker. */
  #fail(message) {
    this.#worker.terminate();
    clearInterval(this.#running?.timer);
    for (const task of [this.#running, ...this.#waiting]) task?.reject(new ApiError(message, 0));
    [this.#worker, this.#running, this.#waiting, this.started] = [undefined, undefined, [], false];
  }
}

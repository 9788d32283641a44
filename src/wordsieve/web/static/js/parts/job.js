// Long work in the service. It goes on when its view is left or the page is reloaded.

import { get, post, report } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capitalised, whole } from "../lib/format.js";
import { toast, toastError } from "../lib/messages.js";
import { savedJobs } from "../lib/saved.js";
import { button, failure } from "./controls.js";

const POLL_MS = 250;
const KEPT = 100;
/** The last word on each job, by a key that its view chooses. */
const known = new Map();
/** What draws each job that is in view. */
const viewers = new Map();

const running = (key) => known.get(key)?.state === "running";

function tell(key, job) {
  known.set(key, job);
  viewers.get(key)?.(job);
}

/** Whether one search's result says more than another's. Either may be missing. */
export function saysMore(one, other) {
  if (!one || !other) return Boolean(one);
  if (one.quality === "proven" || other.quality === "proven") return other.quality !== "proven";
  if (one.total !== other.total) return (one.total ?? Infinity) < (other.total ?? Infinity);
  return one.lower_bound > other.lower_bound;
}

const keptResult = (key) => savedJobs.get()[key]?.result;

/** The result that the browser has kept, as a job that has ended. */
const recalled = (key) =>
  keptResult(key) && { state: "done", result: keptResult(key), recalled: true };

/** Follow a job from its first status to its end. A kept result gives way only to one as good. */
async function watch({ key, path, title, lasting, quiet }, first) {
  tell(key, { state: "running" });
  try {
    let job = await first;
    for (; job.state === "running"; job = await get(`${path}/${job.id}`)) {
      const entry = { path, title, lasting, quiet, id: job.id, running: true };
      save(key, { ...entry, result: keptResult(key) });
      tell(key, job);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    if (saysMore(keptResult(key), job.result)) job = { ...recalled(key), error: job.error };
    end(key, lasting && job.result);
    tell(key, job);
    if (!viewers.has(key) && !quiet) toast(`${title} has ended.`);
  } catch (error) {
    const lost = error.status === 404;
    if (lost) end(key, keptResult(key));
    report(error, (message) => tell(key, { ...recalled(key), error: !lost && message }));
  }
}

const end = (key, result) => save(key, result ? { result } : undefined);

function save(key, entry) {
  if (JSON.stringify(savedJobs.get()[key]) === JSON.stringify(entry)) return;
  const oldest = Object.keys(savedJobs.get()).slice(0, -KEPT);
  savedJobs.set({ ...Object.fromEntries(oldest.map((old) => [old, undefined])), [key]: entry });
}

function resume(key) {
  const entry = savedJobs.get()[key];
  if (!entry || known.has(key)) return;
  if (entry.running) watch({ ...entry, key }, get(`${entry.path}/${entry.id}`));
  else tell(key, recalled(key));
}

/** Begin a job, unless it is running. Nothing is said of a `quiet` one outside its panel. */
export function startJob(kind, body) {
  if (!running(kind.key)) watch(kind, post(kind.path, body));
}

export function cancelJob({ key, path }) {
  const id = running(key) && known.get(key).id;
  if (id) post(`${path}/${id}/cancel`).catch(toastError);
}

/** Draw a job's panel afresh, without the outcome of its last run. */
export function forgetJob({ key }) {
  if (!running(key)) tell(key, undefined);
}

export function resumeJobs() {
  for (const [key, entry] of Object.entries(savedJobs.get())) if (entry?.running) resume(key);
}

/**
 * A job's place in a view. `idle(start, job)` draws it while nothing runs: `job` is the last one
 * that ended, if any, and `start(body)` begins another. The browser keeps a `lasting` result.
 */
export function jobPanel(kind, idle, signal) {
  const { key, title, quiet } = kind;
  const panel = h(".stack", { tabindex: -1, "aria-live": "polite" });
  const [bar, stage] = [
    h("progress", { "aria-label": "Progress" }),
    h("span.small", { "aria-live": "off" }),
  ];
  const cancel = button("Cancel", () => cancelJob(kind));
  const progress = h(".cluster.job", h(".stack.tight", bar, stage), cancel);

  function start(body) {
    panel.focus({ preventScroll: true });
    startJob(kind, body);
  }

  function draw(job) {
    if (job?.state !== "running")
      return fill(panel, job?.error && failure(job.error), idle(start, job?.result ? job : null));
    const { done, total, stage: doing = "starting…" } = job.progress ?? {};
    if (total) Object.assign(bar, { max: total, value: done });
    else bar.removeAttribute("value");
    fill(stage, capitalised(doing), total > 0 && `: ${whole(done)} of ${whole(total)}`);
    cancel.disabled = !job.id;
    if (!panel.contains(progress)) fill(panel, progress);
  }

  viewers.set(key, draw);
  signal.addEventListener("abort", () => {
    if (viewers.get(key) === draw) viewers.delete(key);
    if (running(key) && !quiet) toast(`${title} goes on. Come back here to see it.`);
  });
  draw(known.get(key));
  resume(key);
  return panel;
}

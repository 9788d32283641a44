// Long work in the service. It goes on when its view is left or the page is reloaded.

import { get, post, report } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capitalised, whole } from "../lib/format.js";
import { toast, toastError } from "../lib/messages.js";
import { savedJobs } from "../lib/saved.js";
import { button, failure } from "./controls.js";

const POLL_MS = 250;
const KEPT = 16;
/** The last word on each job, by a key that its view chooses. */
const known = new Map();
/** What draws each job that is in view. */
const viewers = new Map();

const running = (key) => known.get(key)?.state === "running";

function tell(key, job) {
  known.set(key, job);
  viewers.get(key)?.(job);
}

/** Follow a job from its first status to its end. */
async function watch(key, { path, title, lasting }, first) {
  tell(key, { state: "running" });
  try {
    let job = await first;
    for (; job.state === "running"; job = await get(`${path}/${job.id}`)) {
      save(key, { path, title, lasting, id: job.id, running: true });
      tell(key, job);
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    save(key, { path, title, id: job.id, result: lasting ? job.result : undefined });
    tell(key, job);
    if (!viewers.has(key)) toast(`${title} has ended.`);
  } catch (error) {
    const lost = error.status === 404;
    if (lost) savedJobs.set({ [key]: undefined });
    report(error, (message) => tell(key, lost ? undefined : { state: "failed", error: message }));
  }
}

function save(key, entry) {
  if (JSON.stringify(savedJobs.get()[key]) === JSON.stringify(entry)) return;
  const oldest = Object.keys(savedJobs.get()).slice(0, -KEPT);
  savedJobs.set({ ...Object.fromEntries(oldest.map((old) => [old, undefined])), [key]: entry });
}

function resume(key) {
  const entry = savedJobs.get()[key];
  if (!entry || known.has(key)) return;
  if (entry.result) tell(key, { ...entry, state: "done", recalled: true });
  else watch(key, entry, get(`${entry.path}/${entry.id}`));
}

export function resumeJobs() {
  for (const [key, entry] of Object.entries(savedJobs.get())) if (entry?.running) resume(key);
}

/**
 * A job's place in a view. `idle(start, job)` draws it while nothing runs: `job` is the last one
 * that ended, if any, and `start(body)` begins another. The browser keeps a `lasting` result.
 */
export function jobPanel({ key, path, title, lasting }, idle, signal) {
  const panel = h(".stack", { tabindex: -1, "aria-live": "polite" });
  const [bar, stage] = [
    h("progress", { "aria-label": "Progress" }),
    h("span.small", { "aria-live": "off" }),
  ];
  const cancel = button("Cancel", () =>
    post(`${path}/${known.get(key).id}/cancel`).catch(toastError),
  );
  const progress = h(".cluster.job", h(".stack.tight", bar, stage), cancel);

  function start(body) {
    panel.focus({ preventScroll: true });
    if (!running(key)) watch(key, { path, title, lasting }, post(path, body));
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
    if (running(key)) toast(`${title} goes on. Come back here to see it.`);
  });
  draw(known.get(key));
  resume(key);
  return panel;
}

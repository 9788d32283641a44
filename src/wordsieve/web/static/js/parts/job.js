// Long work on the server: its progress, and a way to stop it.

import { ApiError, get, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { capitalised, whole } from "../lib/format.js";
import { toastError } from "../lib/messages.js";
import { button } from "./controls.js";

const POLL_MS = 250;

/** Start a job at `path`, show it in `element`, and resolve to the ended job. Leaving stops it. */
export async function runJob(path, body, element, signal) {
  let job = await post(path, body);
  const stop = () =>
    fetch(`/api/${path}/${job.id}/cancel`, { method: "POST", keepalive: true }).catch(() => {});
  const bar = h("progress", { "aria-label": "Progress" });
  const stage = h("span.small", "Starting…");
  const cancel = button("Cancel", () => {
    cancel.disabled = true;
    post(`${path}/${job.id}/cancel`).catch(toastError);
  });
  fill(element, h(".cluster.job", h(".stack.tight", bar, stage), cancel));
  addEventListener("pagehide", stop);
  try {
    while (job.state === "running") {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      job = await get(`${path}/${job.id}`, {}, signal);
      if (!job.progress) continue;
      const { done, total } = job.progress;
      if (total) Object.assign(bar, { max: total, value: done });
      fill(
        stage,
        capitalised(job.progress.stage),
        total > 0 && `: ${whole(done)} of ${whole(total)}`,
      );
    }
  } finally {
    removeEventListener("pagehide", stop);
    if (job.state === "running") stop();
  }
  if (job.error) throw new ApiError(job.error, 422);
  return job;
}

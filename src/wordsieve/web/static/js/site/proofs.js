// Proofs run in a worker of their own, which reports as it goes, since it cannot be asked.

import { Engine, newToken } from "./engine.js";

const jobs = new Map();
const engine = new Engine({
  job(job) {
    jobs.get(job.id).job = job;
  },
  reply({ status, text }) {
    if (status === 202) jobs.set(JSON.parse(text).id, { job: JSON.parse(text) });
  },
  failed(error) {
    for (const { job } of running()) Object.assign(job, { state: "failed", error });
  },
});

const running = () => [...jobs.values()].filter(({ job }) => job.state === "running");
const json = (status, value) => ({ status, text: JSON.stringify(value), type: "application/json" });

export async function askProofs(request, signal) {
  const [, id, action] = request.path.split("/");
  if (!id) return start(request);
  const known = jobs.get(id);
  if (known && action === "cancel") {
    URL.revokeObjectURL(known.token);
    known.token = undefined;
  } else if (!known || action) return engine.ask(request, signal);
  return json(200, known.job);
}

async function start(request) {
  if (running().some(({ token }) => token)) {
    return json(429, { error: "Another search is running. Wait for it to end, or cancel it." });
  }
  const token = newToken();
  const reply = await engine.ask({ ...request, token });
  if (reply.status === 202) jobs.get(JSON.parse(reply.text).id).token = token;
  return reply;
}

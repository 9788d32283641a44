// The worker. Its first message is the site's settings, and each later one a request.

import { DownloadError } from "./files.js";
import { decode } from "./picture.js";
import { startPython } from "./python.js";
import { Snapshots } from "./snapshot.js";
import { Store } from "./store.js";

const WATCH_MS = 60;
const tell = (kind, value) => postMessage([kind, value]);
let python, snapshots, store;

async function start(site) {
  const history = fetch(`${site.root}history.json`, { cache: "no-cache" })
    .then((response) => response.json())
    .catch(() => ({}));
  snapshots = new Snapshots(site);
  python = await startPython(site, snapshots, (share) => tell("loading", share));
  store = new Store(python.FS, () => snapshots.discard());
  const answers = JSON.stringify(await history);
  await store.use(
    () => python.service.adopt_history(answers),
    (kept) => tell("stored", { kept }),
  );
  onmessage = ({ data }) => serve(data).catch(fail);
  tell("started", python.warm ? "warm" : "cold");
}

async function serve(request) {
  let report = () => {};
  let looked = performance.now();
  let dropped = false;
  function watch() {
    if (request.token && !dropped && performance.now() - looked > WATCH_MS) {
      report();
      dropped = isRevoked(request.token);
      looked = performance.now();
    }
    return dropped;
  }

  // A job cannot wait for a file, and only five-letter words are sure to need no other.
  if (request.path === "proofs" && request.body.length !== 5)
    await python.load("words-english").catch(() => {});
  const reply = await store.use(
    () => respond(request, watch).catch(refusal),
    (kept) => tell("stored", { kept, record: python.service.has_record() }),
  );
  tell("reply", reply);
  if (reply.status !== 202) return;
  const job = `${request.path}/${JSON.parse(reply.text).id}`;
  report = () => tell("job", JSON.parse(python.service.job_status(job)));
  python.service.run_jobs();
  report();
}

async function respond({ method, path, query, body }, watch) {
  const content = body instanceof Blob ? body : new Blob([JSON.stringify(body) ?? ""]);
  const bytes = new Uint8Array(await content.arrayBuffer());
  for (let picture; ;) {
    const proxy = python.service.respond(method, path, query, bytes, watch, picture);
    const reply = proxy.toJs({ dict_converter: Object.fromEntries });
    proxy.destroy();
    if (reply.image) picture = await decode(reply.image);
    else if (!reply.pack) return reply;
    else if (!(await python.load(reply.pack))) return { error: fault(`${reply.pack} lacks a file`) };
  }
}

function isRevoked(token) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", token, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

const fault = (cause) => `wordsieve met a fault of its own (${cause}). Please report it.`;

/** A failure that leaves Python fit for the next request. */
function refusal(error) {
  if (error instanceof DownloadError) {
    const lack = "That needs a part that is not on this device yet. Check your connection.";
    return { error: lack, undownloaded: true };
  }
  if (error.name === "NotReadableError") return { error: "The file could not be read." };
  if (error.name !== "PythonError") throw error;
  console.error(error);
  return { error: fault(error.message.trim().split("\n").at(-1)) };
}

async function fail(error) {
  const download = error instanceof DownloadError;
  if (!download) {
    console.error(error);
    await snapshots.discard(); // It may be to blame.
  }
  const stopped = "The solver has stopped. The browser may be short of memory, or too old.";
  tell("failed", download ? error.message : stopped);
}

onmessage = ({ data }) => start(data).catch(fail);
addEventListener("unhandledrejection", ({ reason }) => fail(reason));

// The static site's way to the service: ready replies at first, and then the engine.

import { Engine } from "./engine.js";
import { notify, showLoading, withdraw } from "./notices.js";
import { keepOffline } from "./offline.js";
import { protectRecord } from "./persist.js";
import { askProofs } from "./proofs.js";
import { readyReply } from "./ready.js";

const NOT_SAVED =
  "This browser's storage is full or turned off, so games and lists last only until you close " +
  "this page. Advice still works. Settings can save a backup.";
const WARM_UP = { method: "POST", path: "suggest", query: "", body: { clues: ["slate:bbgyy"] } };
const warming = new AbortController();
let failure, protecting;

export const engine = new Engine({
  loading: showLoading,
  started(how) {
    showLoading(null);
    withdraw(failure);
    document.documentElement.dataset.engine = how;
    keepOffline();
    if (engine.idle) engine.ask(WARM_UP, warming.signal).catch(() => {});
  },
  stored({ kept, record }) {
    if (!kept) return notify(NOT_SAVED);
    withdraw(NOT_SAVED);
    if (record) protecting ??= protectRecord();
  },
  failed(message) {
    showLoading(null);
    notify((failure = message), ["Try again", () => location.reload()]);
  },
});

export async function askEngine(request, signal) {
  if (request.path.startsWith("proofs")) return askProofs(request, signal);
  const ready = !engine.started && (await readyReply(request));
  if (ready) return ready;
  if (engine.started) warming.abort();
  return engine.ask(request, signal);
}

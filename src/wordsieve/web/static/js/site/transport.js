// The static site's way to the service: ready replies at first, and then the engine.

import { ApiError } from "../lib/api.js";
import { Engine } from "./engine.js";
import { notify, showLoading, withdraw } from "./notices.js";
import { keepOffline, offerNewBuild } from "./offline.js";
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
  try {
    return await ask(request, signal);
  } catch (error) {
    if (!error.details?.undownloaded || !(await offerNewBuild())) throw error;
    throw new ApiError("That needs the new version of wordsieve. Choose Reload to get it.", 0);
  }
}

async function ask(request, signal) {
  if (request.path.startsWith("proofs")) return askProofs(request, signal);
  const ready = !engine.started && (await readyReply(request));
  if (ready) return ready;
  if (engine.started) warming.abort();
  return engine.ask(request, signal);
}

// Fetching NYT's past answers. It is one job with one status, wherever it was started.

import { post } from "../lib/api.js";
import { counted } from "../lib/format.js";
import { notes } from "./controls.js";
import { cancelJob, startJob } from "./job.js";

export const FETCH = { key: "history", path: "history/updates", quiet: true };
let tried = false;

/** Fetch the missing days, once a visit, if the player has asked for that. */
export function keepCurrent({ auto, missing }) {
  if (tried || !auto || !missing) return;
  tried = true;
  startJob(FETCH);
}

/** Save whether to keep the answers current, and start or stop fetching at once. */
export async function chooseCurrent(auto) {
  await post("history/auto", { auto });
  tried = true;
  if (auto) startJob(FETCH);
  else cancelJob(FETCH);
}

/** What a fetch that has ended came to. */
export function fetched({ state, result }) {
  const stopped = state === "cancelled" ? "Stopped. " : "";
  return notes([`${stopped}${counted(result.added, "day")} added.`, ...result.notes]);
}

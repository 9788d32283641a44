// The site's own messages. They lie over the page, so that nothing moves under a finger.

import { fill, h } from "../lib/dom.js";
import { button, explainWaits } from "../parts/controls.js";

const shown = new Map();
const area = h(".site-notices.unprinted", { role: "region", "aria-label": "Notices" });
const bar = h("progress", { max: 1, "aria-label": "Loading the solver" });
const stage = h("span");
const loading = h(".site-loading.unprinted", { hidden: true, role: "status" }, bar, stage);
document.body.append(area, loading);

/** Show a message once a visit. `action` is a label and what its button does. */
export function notify(message, action) {
  if (shown.has(message)) return;
  const close = button("Close", () => notice.remove(), { kind: "quiet" });
  const act = action && button(...action, { kind: "primary" });
  const notice = h(".site-notice", h("p", { role: "alert" }, message), h(".cluster", act, close));
  shown.set(message, notice);
  area.append(notice);
}

export function withdraw(message) {
  shown.get(message)?.remove();
  shown.delete(message);
}

const stageAt = (share) =>
  share < 1 ? `Downloading the solver: ${5 * Math.floor(20 * share)}%` : "Starting the solver…";

/** `share` is of the download; at 1 the engine is starting, and null hides the bar. */
export function showLoading(share) {
  loading.hidden = share === null;
  bar.value = share ?? 0; // A bar with no value is animated, which slows the start.
  const text = share === null ? "" : stageAt(share);
  if (stage.textContent === text) return;
  fill(stage, text);
  explainWaits(text || null);
}

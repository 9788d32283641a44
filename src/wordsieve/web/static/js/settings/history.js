// Past NYT answers: whether advice uses them, and fetching the ones that are missing.

import { get, report } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { counted, whole } from "../lib/format.js";
import { savedRules } from "../lib/saved.js";
import { button, card, failure, load, notice, toggle } from "../parts/controls.js";
import { runJob } from "../parts/job.js";

export function historyCard(signal) {
  const status = h(".stack");
  const work = h(".stack", { "aria-live": "polite" });
  const offer = () => h("div", button("Fetch missing days", update));

  function showStatus() {
    load(status, "Counting…", async () => {
      const { count, through, date, notes } = await get("history", {}, signal);
      return [
        h("p", `${counted(count, "past answer")}, through puzzle ${whole(through)} of ${date}.`),
        ...notes.map((note) => notice("warning", note)),
      ];
    });
  }

  async function update() {
    try {
      const { state, result } = await runJob("history/updates", undefined, work, signal);
      const done = `${state === "cancelled" ? "Stopped. " : ""}${counted(result.added, "day")} added.`;
      fill(work, notice("", done), offer());
    } catch (error) {
      report(error, (message) => fill(work, failure(message), offer()));
    }
    showStatus();
  }

  showStatus();
  fill(work, offer());
  return card(
    "NYT history",
    null,
    toggle("Treat past answers as less likely", savedRules.get().history, (history) =>
      savedRules.set({ history }),
    ),
    status,
    work,
    h(
      "p.small",
      "Applies to the nyt list. Fetching asks nytimes.com for past days only, never today's; nothing else here uses the network.",
    ),
  );
}

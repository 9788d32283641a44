// The exact search for one opener: start it, wait, and show what it proved.

import { report } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { decimal, whole } from "../lib/format.js";
import { badge, button, failure, figures, notice } from "../parts/controls.js";
import { runJob } from "../parts/job.js";
import { treeBrowser } from "./tree.js";

export function proofPanel(rules, guess, lexicon, signal) {
  const panel = h(".stack.proof", { tabindex: -1 });
  const offer = (label) => h("div", button(label, prove, { kind: "primary" }));

  async function prove() {
    panel.focus();
    try {
      const { id, result } = await runJob("proofs", { ...rules, guess }, panel, signal);
      fill(panel, outcome(id, result), result.quality !== "proven" && offer("Search again"));
    } catch (error) {
      report(error, (message) => fill(panel, failure(message), offer("Try again")));
    }
  }

  function outcome(id, { total, average, worst, quality }) {
    const proven = quality === "proven";
    if (total === null) {
      const none = `Proven: after ${lexicon.upper(guess)}, no strategy always wins in time.`;
      return notice("warning", proven ? none : "The search stopped before it had a full strategy.");
    }
    const totals = lexicon.weighted ? [] : [["in total", whole(total)]];
    return [
      h(
        ".cluster.spread",
        h("h3", proven ? "With perfect play" : "The best found so far"),
        badge(quality),
      ),
      figures([["on average", decimal(average, 4)], ["at most", worst], ...totals]),
      treeBrowser(id, lexicon, signal),
    ];
  }

  const cost = lexicon.weighted
    ? "On a long, weighted list this can be slow; cancel to keep the best found."
    : "This takes seconds on most lists.";
  fill(
    panel,
    h("p.small", `The exact search finds the best play after this word, for every answer. ${cost}`),
    offer("Prove its average"),
  );
  return panel;
}

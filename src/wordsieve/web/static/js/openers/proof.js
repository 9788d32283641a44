// The exact search for one opener: start it, wait, and show what it proved.

import { address, rulesOut } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { decimal, whole } from "../lib/format.js";
import { badge, button, figures, notice } from "../parts/controls.js";
import { jobPanel } from "../parts/job.js";
import { treeBrowser } from "./tree.js";

const LIKELY_LIST = "nyt-3158";

/** `position` is the service's name for these rules and words, so no proof outlives its list. */
export function proofPanel(rules, position, guess, lexicon, signal) {
  const body = { ...rules, guess };
  const job = {
    key: `${position} ${guess}`,
    path: "proofs",
    lasting: true,
    title: `The search for ${lexicon.upper(guess)}`,
  };

  function idle(start, ended) {
    const offer = (label) =>
      h(
        "div",
        button(label, () => start(body), { kind: "primary" }),
      );
    if (ended)
      return [
        outcome(ended.result),
        ended.result.total !== null && !ended.recalled && treeBrowser(ended.id, lexicon, signal),
        ended.result.quality !== "proven"
          ? offer("Search again")
          : ended.recalled && ended.result.total !== null && offer("Find its decision tree again"),
      ];
    const about = "The exact search finds the best play after this word, for every answer.";
    return [h("p.small", about, slow), offer("Prove its average")];
  }

  function outcome({ total, average, worst, lower_bound, quality }) {
    const proven = quality === "proven";
    if (total === null) {
      const none = `Proven: after ${lexicon.upper(guess)}, no strategy always wins in time.`;
      const bound =
        !lexicon.weighted && lower_bound > 0 && `The total is at least ${whole(lower_bound)}.`;
      return notice(
        "warning",
        h("p", proven ? none : ["The search stopped before it had a full strategy. ", bound]),
      );
    }
    const totals = lexicon.weighted ? [] : [["in total", whole(total)]];
    return [
      h(
        ".cluster.spread",
        h("h3", proven ? "With perfect play" : "The best found so far"),
        badge(quality),
      ),
      figures([["on average", decimal(average, 4)], ["at most", worst], ...totals]),
    ];
  }

  const quicker = address("openers", { ...rulesOut({ ...rules, list: LIKELY_LIST }), word: guess });
  const slow = lexicon.dated && [
    " On this list every legal word is an answer, so it is slow. ",
    h("a", { href: quicker }, "Use the likely words alone"),
    " for a quick proof.",
  ];
  return h(".proof", jobPanel(job, idle, signal));
}

// Advice without spoilers, one step at a time.

import { post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { toastError } from "../lib/messages.js";
import { button, card } from "../parts/controls.js";

export function hintsCard(position, signal) {
  const steps = h("ol.hints", { "aria-live": "polite" });
  const action = h("div");
  // The first hint is the count of words, which the headline already gives.
  let count = 1;

  async function next() {
    const { hints, more } = await post("hints", { ...position, count: count + 1 }, signal);
    count = hints.length;
    fill(
      steps,
      hints.slice(1).map(({ text }) => h("li", text)),
    );
    offer(more);
  }

  function offer(more) {
    const label = count > 1 ? "Another hint" : "Give me a hint";
    fill(
      action,
      more &&
        button(label, () => next().catch(toastError), {
          kind: "primary",
          symbol: "hint",
          "data-key": "hint",
        }),
    );
  }

  offer(true);
  const how = "No words are shown. Hints come a step at a time: a letter, its place, then a guess.";
  return card("Hints", null, h("p.muted", how), steps, action);
}

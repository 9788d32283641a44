// Facts about the answer, one at a time. They last until the position changes.

import { latest, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { toastError } from "../lib/messages.js";
import { savedLook } from "../lib/saved.js";
import { button } from "../parts/controls.js";

const LABELS = {
  vowels: "A nudge about its vowels",
  double: "Is a letter repeated?",
  first: "How does it start?",
  word: "Show a word to try",
};

/** The absurd game has no answer to tell of. */
export const wantsNudges = ({ absurd }) => savedLook.get().hintsOnly && !absurd;

export class Nudges {
  #steps = h("ol.hints", { "aria-live": "polite" });
  #action = h("div");
  #key;

  constructor(signal) {
    this.fresh = latest(signal);
  }

  element(position) {
    const request = { ...position, absurd: undefined };
    if (this.#key !== JSON.stringify(request)) {
      this.#key = JSON.stringify(request);
      this.fresh();
      this.#show(request, [], "Give me a nudge");
    }
    // The button stays above the nudges, so that it never moves from under a finger.
    return [this.#action, this.#steps];
  }

  #show(request, nudges, label) {
    const ask = async () => {
      more.disabled = true;
      try {
        const reply = await post("nudges", { ...request, count: nudges.length + 1 }, this.fresh());
        this.#show(request, reply.nudges, LABELS[reply.next]);
      } catch (error) {
        more.disabled = false;
        toastError(error);
      }
    };
    const more = label && button(label, ask, { kind: "primary", symbol: "hint" });
    fill(this.#steps, ...nudges.map(({ text }) => h("li", text)));
    fill(this.#action, more);
  }
}

// Advice without spoilers, one step at a time. The steps last until the position changes.

import { latest, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { toastError } from "../lib/messages.js";
import { button, card } from "../parts/controls.js";

export const HINT_LABELS = {
  count: "Hint",
  letter: "Show a letter",
  place: "Show its place",
  word: "Show the word",
};
const HOW = "No words are shown. Hints come a step at a time: a letter, its place, then a guess.";

export class Hints {
  #steps = h("ol.hints", { "aria-live": "polite" });
  #action = h("div");
  #card = card("Hints", null, h("p.muted", HOW), this.#action, this.#steps);
  #key;

  constructor(signal) {
    this.fresh = latest(signal);
  }

  card(position) {
    if (this.#key !== JSON.stringify(position)) {
      this.#key = JSON.stringify(position);
      this.fresh();
      // The first hint is the count of words, which the headline already gives.
      this.#show(position, { hints: [null], next: "letter" });
    }
    return this.#card;
  }

  #show(position, { hints, next }) {
    const ask = async () => {
      more.disabled = true;
      try {
        const count = hints.length + 1;
        this.#show(position, await post("hints", { ...position, count }, this.fresh()));
      } catch (error) {
        more.disabled = false;
        toastError(error);
      }
    };
    const more = next && button(HINT_LABELS[next], ask, { kind: "primary", symbol: "hint" });
    fill(
      this.#steps,
      hints.slice(1).map(({ text }) => h("li", text)),
    );
    fill(this.#action, more);
  }
}

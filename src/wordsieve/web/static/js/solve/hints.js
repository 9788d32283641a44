// Steps towards a good word, one at a time. They last until the position changes.

import { latest, post } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { toastError } from "../lib/messages.js";
import { savedHints } from "../lib/saved.js";
import { button } from "../parts/controls.js";

const LABELS = {
  letter: "Tell me another letter",
  meaning: "What does it mean?",
  place: "Show its shape",
  word: "Show the word",
};

export class Hints {
  #steps = h("ol.hints", { "aria-live": "polite" });
  #action = h(".next-hint");
  #key;

  /** `play(word)` enters the word that the last hint names. */
  constructor(lexicon, play, signal) {
    Object.assign(this, { lexicon, play, fresh: latest(signal) });
  }

  element(position) {
    const key = JSON.stringify(position);
    if (this.#key !== key) {
      this.#key = key;
      this.fresh();
      const { last } = savedHints.get();
      this.#show(position, last?.key === key ? last : { hints: [], next: "letter" });
    }
    // The button stays above the hints, so that it never moves from under a finger.
    return [this.#action, this.#steps];
  }

  #show(position, { hints, next }) {
    const ask = async () => {
      more.disabled = true;
      try {
        const reply = await post("hints", { ...position, count: hints.length + 1 }, this.fresh());
        savedHints.set({ last: { key: this.#key, ...reply } });
        this.#show(position, reply);
      } catch (error) {
        more.disabled = false;
        toastError(error);
      }
    };
    const label = hints.length ? LABELS[next] : "Give me a hint";
    const more = next && button(label, ask, { kind: "primary", symbol: "hint" });
    const word = hints.at(-1)?.word;
    const play = word && button(`Play ${this.lexicon.written(word)}`, () => this.play(word));
    fill(this.#steps, ...hints.map(({ text }) => h("li", text)));
    fill(this.#action, more, play);
  }
}

// On a phone the keyboard makes way for advice that it would cover, and comes back at a tap.

import { focusView, h } from "../lib/dom.js";
import { button } from "../parts/controls.js";

export class Dock {
  #wanted = false;
  #need = {};
  #height = 0;

  constructor(keyboard, view, signal) {
    this.view = view;
    this.element = h(
      ".dock",
      keyboard,
      button("Type a word", () => this.show(), { kind: "summon" }),
    );
    // The advice grows and shrinks on its own, as a hint or a verdict arrives.
    const watcher = new ResizeObserver(() => requestAnimationFrame(() => this.#place()));
    watcher.observe(view);
    signal.addEventListener("abort", () => watcher.disconnect());
  }

  show() {
    this.#wanted = true;
    this.#place();
    focusView();
  }

  /** `typing` is whether a word lacks letters, and `over` whether the game takes no more. */
  follow(need) {
    if (this.#need.typing && !need.typing) this.#wanted = false;
    this.#need = need;
    this.#place();
  }

  #place() {
    const { typing, over } = this.#need;
    if (!this.element.classList.contains("away")) this.#height = this.element.offsetHeight;
    const lowest = [...this.view.querySelectorAll(".answer, .advice > details")].at(-1);
    const covers = lowest?.getBoundingClientRect().bottom + scrollY > innerHeight - this.#height;
    this.element.classList.toggle("away", !typing && (over || (covers && !this.#wanted)));
    this.element.classList.toggle("over", Boolean(over) && !typing);
  }
}

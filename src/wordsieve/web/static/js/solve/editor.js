// Holds a board's model: applies each change, has it saved, and can take it back.

import { visit } from "../lib/address.js";
import { remove, target } from "./model.js";

export class Editor {
  /** Whether the board has changed since it was opened. */
  wasEdited = false;
  #past = [];
  /** Whether the last change was a letter of a word that is still unfinished. */
  #typing = false;

  /** `save(state, {replace})` writes the address. `behind` is that of a board that this replaced. */
  constructor(state, { changed, save, behind }) {
    Object.assign(this, { state, changed, behind });
    this.save = (options = { replace: true }) => save(this.state, options);
  }

  get canUndo() {
    return this.#past.length > 0 || this.state.rows.length > 0 || this.behind;
  }

  apply(change, ...values) {
    this.#step(change(this.state, ...values), false);
  }

  /** Like `apply`, but the letters of one word are undone together. */
  edit(change, ...values) {
    this.#step(change(this.state, ...values), true);
  }

  undo() {
    const { rows } = this.state;
    if (this.#past.length > 0 || rows.length > 0)
      this.#show(this.#past.pop() ?? remove(this.state, rows.length - 1));
    else if (this.behind) visit(this.behind);
  }

  /** Drop what has been typed of an unfinished word, and bring back what it replaced. */
  cancel() {
    if (this.#typing) this.undo();
  }

  #step(next, edited) {
    if (next === this.state) return;
    if (!(edited && this.#typing)) this.#past.push(this.state);
    // A step back in the browser undoes a row, not each key and tap.
    const replace = next.rows.length === this.state.rows.length && next.rules === this.state.rules;
    this.#show(next, { replace, typing: edited && target(next) < next.rows.length });
  }

  #show(state, { replace = false, typing = false } = {}) {
    [this.state, this.#typing] = [state, typing];
    this.wasEdited = true;
    this.save({ replace });
    this.changed();
  }
}

// Every change that the player can make to the position, and the way back.

import { remember } from "../lib/address.js";
import { times } from "../lib/dom.js";
import { addressOf, closedAbove, newRow, withPattern } from "./position.js";

const NEXT_COLOUR = { b: "y", y: "g", g: "b" };

export class Editor {
  /** Letters typed and not yet part of the position. A full word waits here for its colours. */
  draft = [];
  /** Keys of the tiles that a screenshot left in doubt. */
  doubts = new Set();
  /** What the reader said of the last imported board. */
  notes = [];
  #retyping = null;
  #past = [];

  constructor(position, length, changed) {
    Object.assign(this, { position, length, changed });
  }

  /** The row that typing goes to. */
  get target() {
    const { rows } = this.position;
    const wordless = rows.findIndex((row) => !row.word);
    return this.#retyping ?? (wordless < 0 ? rows.length : wordless);
  }

  /** The row that waits for its colours, if any. */
  get pending() {
    return this.draft.length === this.length ? newRow(this.position, this.draft.join("")) : null;
  }

  get openBoards() {
    return times(this.position.boards, (board) => board).filter(
      (board) => !closedAbove(this.position, board),
    );
  }

  get canUndo() {
    return this.draft.length > 0 || this.#past.length > 0 || this.position.rows.length > 0;
  }

  letter(letter) {
    this.confirm();
    if (this.target === this.position.rows.length && !this.openBoards.length) return;
    this.#type([...this.draft, letter]);
  }

  /** Enter a whole word, as clicking a suggestion does. */
  word(word) {
    this.#retyping = null;
    this.#type([...word]);
  }

  erase(held) {
    const { rows } = this.position;
    if (this.draft.length) this.#type(this.draft.slice(0, -1));
    else if (held) return;
    else if (this.target < rows.length) this.cancel();
    else if (rows.length) {
      this.remove(rows.length - 1);
      this.#type([...rows.at(-1).word].slice(0, -1));
    }
  }

  /** Take the waiting row with the colours that it shows. */
  confirm() {
    if (this.pending) this.set(this.#withPending());
  }

  cancel() {
    this.#retyping = null;
    this.#type([]);
  }

  retype(row) {
    this.confirm();
    this.#retyping = row;
    this.#type([]);
  }

  remove(row) {
    this.doubts.clear();
    this.set({ ...this.position, rows: this.position.rows.toSpliced(row, 1) });
  }

  cycle(row, board, place) {
    const pattern = this.#withPending().rows[row]?.patterns[board];
    if (!pattern?.[place]) return;
    this.doubts.delete(tileKey(row, board, place));
    // A step back in the browser undoes a row, not each click on it.
    const replace = !this.pending;
    const changed = [...pattern].with(place, NEXT_COLOUR[pattern[place]]).join("");
    this.set(withPattern(this.#withPending(), row, board, changed), { replace });
  }

  colour(row, board, pattern) {
    this.set(withPattern(this.#withPending(), row, board, pattern));
  }

  undo() {
    if (this.draft.length || this.#retyping !== null) this.cancel();
    else if (this.canUndo) {
      this.doubts.clear();
      this.#show(this.#past.pop() ?? { ...this.position, rows: this.position.rows.slice(0, -1) });
    }
  }

  /** Start from another position, such as an empty or an imported one. */
  restart(position, { doubts = [], notes = [] } = {}) {
    Object.assign(this, { doubts: new Set(doubts), notes });
    this.set(position);
  }

  set(position, options) {
    this.#past.push(this.position);
    this.#show(position, options);
  }

  #show(position, options) {
    this.position = position;
    remember(addressOf(position), options);
    this.cancel();
  }

  #withPending() {
    const { position, pending } = this;
    return pending ? { ...position, rows: [...position.rows, pending] } : position;
  }

  #type(letters) {
    const { position, target } = this;
    const row = position.rows[target];
    if (row && letters.length === this.length) {
      row.patterns.forEach((_, board) =>
        times(this.length, (place) => this.doubts.delete(tileKey(target, board, place))),
      );
      this.set({
        ...position,
        rows: position.rows.with(target, { ...row, word: letters.join("") }),
      });
    } else {
      this.draft = letters;
      this.changed();
    }
  }
}

export const tileKey = (row, board, place) => `${row} ${board} ${place}`;

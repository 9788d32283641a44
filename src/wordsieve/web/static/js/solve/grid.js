// The boards as an editor. Which rows are drawn never depends on their colours, so no tap moves one.

import { byKey, focusView, h, patch, times } from "../lib/dom.js";
import { announce, toast } from "../lib/messages.js";
import { button, iconButton } from "../parts/controls.js";
import { aimedElsewhere, listenToKeys } from "../parts/keyboard.js";
import { blankRow, boardFrames, describe, shake, typingRow } from "../parts/tiles.js";
import {
  confirm,
  cycle,
  erase,
  remove,
  retype,
  target,
  tileKey,
  type,
  waiting,
  won,
} from "./model.js";

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class Grid {
  element = h(".stack.tight.editor");
  #toolStrip = h(".cluster.centred.row-tools");
  #solved = [];
  /** Whether a phone shows all the rows of many boards, and not just the latest. */
  #unfolded = false;

  /** What the real keyboard and the drawn one do. */
  keys = {
    letter: (letter) => {
      if (won(this.editor.state)) toast("This game is won, so no row can follow.");
      this.editor.edit(type, letter, this.lexicon.length);
    },
    erase: (held) => this.editor.edit(erase, held),
    enter: () => {
      const { state } = this.editor;
      if (!state.rows[target(state)]?.word) return this.editor.apply(confirm);
      shake(this.element);
      toast(`The word needs ${this.lexicon.length} letters.`);
    },
  };

  constructor(editor, lexicon, signal) {
    Object.assign(this, { editor, lexicon });
    document.addEventListener("keydown", (event) => this.#onKey(event), { signal });
    listenToKeys(lexicon, this.keys, signal);
  }

  /** `solved` and `conflicts` have a row for each board, from 1, as the service last told them. */
  draw({ limit, solved, conflicts }) {
    const { boards, rows } = this.editor.state;
    this.#solved = solved;
    if (this.frames?.children.length !== boards) {
      this.frames = boardFrames(boards, this.lexicon);
      this.element.replaceChildren(this.frames, this.#toolStrip);
    }
    for (const [board, frame] of [...this.frames.children].entries()) {
      patch(frame, this.#rows(board, limit, conflicts[board]));
      frame.classList.toggle("solved", Boolean(solved[board]));
    }
    const typing = target(this.editor.state);
    this.#unfolded ||= this.editor.state.doubts.length > 0 || typing < rows.length - 1;
    this.element.classList.toggle("folded", boards > 2 && !this.#unfolded);
    const fold = () => {
      this.#unfolded = !this.#unfolded;
      this.draw({ limit, solved, conflicts });
    };
    const chip = ({ word }, row) =>
      h(
        "span.cluster.near",
        { classes: [row < typing - 1 && "past"] },
        h("span.word", this.lexicon.upper(word) || row + 1),
        this.#tools(row),
      );
    const folder = button(this.#unfolded ? "Latest rows" : "All rows", fold, { kind: "fold" });
    patch(this.#toolStrip, boards > 1 && rows.map(chip), boards > 2 && typing > 1 && folder);
  }

  /** Digits change tiles, unless they are tiles themselves, and arrows move among them. */
  #onKey(event) {
    if (aimedElsewhere(event)) return;
    if ((event.ctrlKey || event.metaKey) && event.key === "z") this.editor.undo();
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.matches("select") || this.lexicon.letter(event.key)) return;
    const focused =
      event.target.matches(".tile") && event.target.dataset.key.split(" ").map(Number);
    const [row, board, place] = focused || this.#home();
    if (/^\d$/.test(event.key)) this.#cycle(row, board, (Number(event.key) + 9) % 10);
    else if (event.key === "Escape") {
      this.editor.cancel();
      focusView();
    } else if (focused && event.key === "Enter") {
      this.editor.apply(confirm);
      focusView();
    } else if (focused && event.key in STEPS) this.#move(row, board, place, STEPS[event.key]);
    else if (/^Arrow(Left|Right)$/.test(event.key)) this.#tile(row, board, place)?.focus();
    else return;
    event.preventDefault();
  }

  #spent(row, board) {
    return row >= (this.#solved[board] ?? Infinity);
  }

  /** The first tile of the last finished row, on the first board where it counts. */
  #home() {
    const { state } = this.editor;
    const row = target(state) - 1;
    const board = times(state.boards, (board) => this.#spent(row, board)).indexOf(false);
    return [row, Math.max(board, 0), 0];
  }

  #tile(row, board, place) {
    return byKey(this.element, tileKey(row, board, place));
  }

  #move(row, board, place, [down, right]) {
    const along = [...this.element.querySelectorAll(`.tile[data-key^="${row + down} "]`)];
    const step = this.lexicon.direction === "rtl" ? -right : right;
    const from = along.indexOf(this.#tile(row + down, board, place));
    if (from >= 0) along[from + step]?.focus();
  }

  #cycle(row, board, place) {
    this.editor.apply(cycle, row, board, place);
    const tile = this.#tile(row, board, place);
    if (tile && tile !== document.activeElement) announce(tile.ariaLabel);
  }

  #rows(board, limit, conflict) {
    const { state } = this.editor;
    const typing = target(state);
    const rows = state.rows.map(({ word, patterns }, row) => {
      const fresh = state.fresh && row === state.rows.length - 1;
      const drawn =
        row === typing
          ? typingRow([...word], this.lexicon, fresh ? "" : patterns[board])
          : this.#row(word, patterns[board], row, board);
      drawn.classList.toggle("pending", fresh && waiting(state) !== null);
      drawn.classList.toggle("past", row < Math.min(typing, this.#solved[board] ?? typing) - 1);
      drawn.classList.toggle("conflict", row + 1 === conflict);
      return state.boards === 1 ? h(".line", drawn, this.#tools(row)) : drawn;
    });
    if (typing === rows.length) rows.push(typingRow([], this.lexicon));
    rows.forEach((drawn, row) => drawn.classList.toggle("spent", this.#spent(row, board)));
    rows[state.rows.length]?.classList.toggle("extra", state.rows.length >= limit);
    while (state.boards === 1 && rows.length < limit) rows.push(blankRow(this.lexicon));
    return rows;
  }

  #row(word, pattern, row, board) {
    const letters = [...this.lexicon.upper(word)];
    const tile = (colour, place) => {
      const key = tileKey(row, board, place);
      const doubtful = this.editor.state.doubts.includes(key);
      const attributes = {
        classes: [colour, doubtful && "doubtful"],
        "data-key": key,
        "aria-label": describe(letters[place], colour) + (doubtful ? ", doubtful" : ""),
        tabindex: place === 0 ? 0 : -1,
        disabled: this.#spent(row, board),
        // A click leaves the focus alone, so that Enter and the digits go on meaning the last row.
        onmousedown: (event) => event.preventDefault(),
        onclick: () => this.#cycle(row, board, place),
      };
      return h("button.tile", attributes, letters[place]);
    };
    const label = { role: "group", "aria-label": `Row ${row + 1}`, dir: this.lexicon.direction };
    return h(".row", label, [...pattern].map(tile));
  }

  #tools(row) {
    const { editor } = this;
    const tool = (symbol, verb, act) => {
      const made = iconButton(symbol, `${verb} row ${row + 1}`, () => (act(), focusView()));
      // The row that slides into this place is another control, which a second tap must not press.
      made.dataset.key += ` of ${editor.state.rows.length}`;
      return made;
    };
    return h(
      "span.tools",
      tool("edit", "Retype", () => editor.edit(retype, row)),
      tool("close", "Remove", () => editor.apply(remove, row)),
    );
  }
}

// The boards as an editor: tiles that change colour, and the keys that move among them.

import { byKey, focusView, h, patch, times } from "../lib/dom.js";
import { announce } from "../lib/messages.js";
import { iconButton } from "../parts/controls.js";
import { aimedElsewhere } from "../parts/keyboard.js";
import { blankRow, boardFrames, describe, typingRow } from "../parts/tiles.js";
import { tileKey } from "./editor.js";
import { closedAbove } from "./position.js";

const STEPS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

export class Grid {
  element = h(".editor");

  constructor(editor, lexicon) {
    Object.assign(this, { editor, lexicon });
  }

  /** `limit` is how many guesses the game allows; `conflicts` has each board's bad row, from 1. */
  draw({ limit, conflicts }) {
    const { boards } = this.editor.position;
    if (this.frames?.children.length !== boards) {
      this.frames = boardFrames(boards, this.lexicon);
      this.element.replaceChildren(this.frames);
    }
    for (const [board, frame] of [...this.frames.children].entries()) {
      patch(frame, this.#rows(board, limit, conflicts[board]));
      frame.classList.toggle("solved", closedAbove(this.editor.position, board));
    }
  }

  /** Digits change tiles, and arrows move among them. */
  onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || aimedElsewhere(event)) return;
    if (event.target.matches("select")) return;
    const focused =
      event.target.matches(".tile") && event.target.dataset.key.split(" ").map(Number);
    const [row, board, place] = focused || this.#home();
    if (/^\d$/.test(event.key)) this.#cycle(row, board, (Number(event.key) + 9) % 10);
    else if (event.key === "Escape") {
      this.editor.cancel();
      focusView();
    } else if (focused && event.key === "Enter") {
      this.editor.confirm();
      focusView();
    } else if (focused && event.key in STEPS) this.#move(row, board, place, STEPS[event.key]);
    else if (/^Arrow(Left|Right)$/.test(event.key)) this.#tile(row, board, place)?.focus();
    else return;
    event.preventDefault();
  }

  /** The first tile of the last row, on the first board that has one. */
  #home() {
    const { position, pending } = this.editor;
    const row = position.rows.length - (pending ? 0 : 1);
    return [
      row,
      times(position.boards, (board) => closedAbove(position, board, row)).indexOf(false),
      0,
    ];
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
    this.editor.cycle(row, board, place);
    const tile = this.#tile(row, board, place);
    if (tile && tile !== document.activeElement) announce(tile.ariaLabel);
  }

  #rows(board, limit, conflict) {
    const { position, pending, target, draft } = this.editor;
    const alone = position.boards === 1;
    const rows = position.rows.flatMap((entry, row) => {
      if (closedAbove(position, board, row)) return [];
      const kept = { under: entry.word, pattern: entry.patterns[board] };
      if (row === target) return typingRow(draft, this.lexicon, kept);
      return this.#row(entry, row, board, row + 1 === conflict ? "conflict" : "");
    });
    if (this.editor.openBoards.includes(board) && target === position.rows.length) {
      if (pending) rows.push(this.#row(pending, target, board, "pending"));
      else if (draft.length || rows.length < limit || !alone)
        rows.push(typingRow(draft, this.lexicon));
    }
    while (alone && rows.length < limit) rows.push(blankRow(this.lexicon));
    return rows;
  }

  #row({ word, patterns }, row, board, state) {
    const letters = [...this.lexicon.upper(word)];
    const tile = (colour, place) => {
      const key = tileKey(row, board, place);
      const doubtful = this.editor.doubts.has(key);
      const attributes = {
        classes: [colour, doubtful && "doubtful"],
        "data-key": key,
        "aria-label": describe(letters[place], colour) + (doubtful ? ", doubtful" : ""),
        tabindex: place === 0 ? 0 : -1,
        // A click leaves the focus alone, so that Enter and the digits go on meaning the last row.
        onmousedown: (event) => event.preventDefault(),
        onclick: () => this.#cycle(row, board, place),
      };
      return h("button.tile", attributes, letters[place]);
    };
    const label = { role: "group", "aria-label": `Row ${row + 1}`, dir: this.lexicon.direction };
    return h(
      `.row.${state}`,
      label,
      [...patterns[board]].map(tile),
      state !== "pending" && this.#tools(row, board),
    );
  }

  /** A row's word is the same on every board, so its tools stand on the first that shows it. */
  #tools(row, board) {
    const { editor } = this;
    if (times(board, (earlier) => closedAbove(editor.position, earlier, row)).includes(false))
      return null;
    const act = (action) => () => {
      editor[action](row);
      focusView();
    };
    return h(
      "span.tools",
      iconButton("edit", `Retype row ${row + 1}`, act("retype")),
      iconButton("close", `Remove row ${row + 1}`, act("remove")),
    );
  }
}

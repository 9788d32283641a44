// The advice beside the board: one answer first, and the figures a tap away.

import { fill, focusView, h } from "../lib/dom.js";
import { counted, listed, whole } from "../lib/format.js";
import { announce } from "../lib/messages.js";
import { savedLook } from "../lib/saved.js";
import { button, disclosure, failure, loading, notes, toggle } from "../parts/controls.js";
import { wordList } from "../parts/tiles.js";
import { answerOf, likeliest } from "./answer.js";
import { candidatesCard } from "./candidates.js";
import { isReviewable } from "./ending.js";
import { ownWordCard, suggestionsCard } from "./guesses.js";
import { Hints } from "./hints.js";
import { assume, colour, confirm, play, target, uncoloured, waiting } from "./model.js";
import { impossibleNotice, repairNotice, trapNotice } from "./notices.js";
import { Split } from "./split.js";

export class Advice {
  element = h("section.stack.advice", { "aria-label": "Advice" }, loading("Sifting…"));
  #board = 0;
  #drawn = [];

  constructor(editor, asking, lexicon, ending, signal) {
    Object.assign(this, { editor, asking, lexicon, ending });
    this.split = new Split(lexicon, (word, pattern) => this.#choose(word, pattern), signal);
    this.hints = new Hints(lexicon, (word) => this.#enter(word), signal);
  }

  /** Up and down move along the best guesses, unless a tile or a menu has the arrows. */
  onKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const guesses = [...this.element.querySelectorAll(".play-word, [open] .suggestions th button")];
    if (!step || !(event.target.matches("main, body") || guesses.includes(event.target))) return;
    const next = guesses[guesses.indexOf(event.target) + step];
    next?.focus();
    if (next) event.preventDefault();
  }

  draw() {
    const { own, reply, error, busy, searching } = this.asking;
    const { state } = this.editor;
    // Advice for a board that has since changed must not be taken.
    this.element.ariaBusy = busy;
    this.element.inert = busy && !searching;
    const look = JSON.stringify(savedLook.get());
    const now = [own, reply, error, busy, this.#board, this.#coloured, look];
    if (now.every((part, place) => part === this.#drawn[place])) return;
    this.#drawn = now;
    if (this.asking.grid?.solved_rows[this.#board] || this.#board >= state.boards)
      this.#board = Math.max(this.asking.grid?.solved_rows.indexOf(null) ?? 0, 0);
    if (busy && !searching) {
      // The style sheet hides the old advice, and shows this in its place.
      if (!this.element.lastChild.matches(".loading")) this.element.append(loading("Sifting…"));
      return;
    }
    this.#fill(...this.#content());
    this.#point(reply?.suggestions[0]?.word);
  }

  /** Whether the row that takes the next word has its colours already, as an imported one does. */
  get #coloured() {
    const { state } = this.editor;
    return target(state) < state.rows.length - (state.fresh ? 1 : 0);
  }

  #fill(headline, lead, ...rest) {
    const hintsOnly = toggle("Hints only", savedLook.get().hintsOnly, (hintsOnly) =>
      savedLook.set({ hintsOnly }),
    );
    const over = lead?.matches?.(".ending");
    const top = h(".cluster.spread", h("h2.headline", headline), !over && hintsOnly);
    fill(this.element, h(".stack.answer", top, lead), rest);
    const said = this.element.querySelectorAll("h2.headline, .play-word");
    announce([...said].map(({ textContent }) => textContent).join(". "));
  }

  /** The headline, what must be in sight under it, and then the rest. */
  #content() {
    const { asking, lexicon, editor } = this;
    const { grid, reply, error, boards, position } = asking;
    const discreet = savedLook.get().hintsOnly;
    const repair = (board) => (row, pattern) => this.#act(colour, row, board, pattern);
    const name = (board) => (editor.state.boards > 1 ? `Board ${board + 1}: ` : "");
    if (error?.status === 422) return ["Check the board", failure(error.message)];
    if (error) {
      const retry = button("Try again", () => asking.ask());
      return ["No advice", failure(error.message, retry)];
    }
    const pending = uncoloured(editor.state, grid?.solved_rows);
    if (pending.length > 0) return this.#waitFor(pending);
    const stuck = grid?.impossible || boards.some(({ conflict_row }) => conflict_row);
    // A new word starts grey, which is seldom what the player means to say.
    const word = waiting(editor.state);
    if (word && stuck && !this.#earlierConflict)
      return [["Now colour ", wordList([word], lexicon)]];
    if (grid?.impossible) {
      const board = grid.impossible.board - 1;
      const options = { discreet, repair: repair(board) };
      const notice = impossibleNotice(grid.impossible, name(board), lexicon, options);
      return ["No word gives those colours", notice];
    }
    const left = reply.max_guesses - position.clues.length;
    if (boards.every(({ solved }) => solved))
      return word ? this.#askIfWon(word) : this.#ended(left >= 0, left >= 0);
    const repairs = boards.map(
      (board, place) =>
        (stuck || !word) &&
        repairNotice(board, name(place), lexicon, { discreet, repair: repair(place) }),
    );
    if (stuck)
      return ["No word fits", [boards.length > 1 && this.#tabs(), repairs], notes(reply.notes)];
    if (left <= 0 && word) return this.#waitFor([]);
    if (left <= 0) {
      const reviews = left === 0 && isReviewable(position);
      const chosen = (answer) => (reviews ? this.ending.reviewWith(answer) : this.#enter(answer));
      const words = !discreet && this.#candidates(chosen, reviews && "Which was the answer?");
      return [...this.#ended(false, left === 0), words];
    }
    const lead = discreet ? this.hints.element(position) : this.#answer();
    const figures = !discreet && !asking.searching && this.#figures();
    const trap = reply.trap && trapNotice(reply.trap);
    return [this.#headline(), lead, repairs, trap, figures, notes(reply.notes)];
  }

  #waitFor(boards) {
    const { rows } = this.editor.state;
    const numbers = listed(boards.map((board) => `${board + 1}`));
    const where = boards.length > 0 && ` on board${boards.length > 1 ? "s" : ""} ${numbers}`;
    const done = button("The colours are right", () => this.#act(confirm), { kind: "primary" });
    return [["Now colour ", wordList([rows.at(-1).word], this.lexicon), where], h("div", done)];
  }

  #askIfWon(word) {
    const yes = button("Yes", () => this.#act(confirm), { kind: "primary" });
    const otherwise = h("span.small", "If not, tap its tiles to match your game.");
    return [
      ["Was ", wordList([word], this.lexicon), " the answer?"],
      h(".cluster", yes, otherwise),
    ];
  }

  get #earlierConflict() {
    const { grid, boards } = this.asking;
    const rows = [grid?.impossible?.row, ...boards.map(({ conflict_row }) => conflict_row)];
    return rows.some((row) => row && row < this.editor.state.rows.length);
  }

  #headline() {
    const { boards, position } = this.asking;
    const open = boards.filter(({ solved }) => !solved);
    if (boards.length > 1) return `${counted(open.length, "board")} to go`;
    if (!position.clues.length) return "Your first word";
    const [{ remaining, likely }] = open;
    const word = waiting(this.editor.state);
    return [
      `${counted(likely, likely < remaining ? "likely word" : "word")} left`,
      word && h("span.aside", " if ", wordList([word], this.lexicon), " stays as it is"),
    ];
  }

  #answer() {
    const { reply, boards, position, searching } = this.asking;
    const enter = (word) => this.#enter(word);
    const begun = position.clues.length > 0;
    return [
      searching ? loading("Finding the best guess…") : answerOf(reply, this.lexicon, enter),
      begun && boards.length > 1 && this.#tabs(),
      begun && likeliest(boards[this.#board], this.lexicon, enter),
    ];
  }

  #tabs() {
    const view = (board) => {
      this.#board = board;
      this.draw();
    };
    const tab = ({ solved, likely }, board) =>
      button(
        `Board ${board + 1}: ${solved ? "solved" : `${whole(likely)} left`}`,
        () => view(board),
        {
          disabled: solved,
          "aria-pressed": `${board === this.#board}`,
          "data-key": `board ${board}`,
        },
      );
    const label = { role: "group", "aria-label": "Words left on each board" };
    return h(".cluster.tabs", label, this.asking.boards.map(tab));
  }

  #candidates(enter, title) {
    const actions = { enter, more: () => this.asking.more(), all: () => this.asking.all() };
    return candidatesCard(this.asking.boards[this.#board], this.lexicon, actions, title);
  }

  #figures() {
    const { lexicon } = this;
    const { reply, boards, position, own } = this.asking;
    const avoid = (word) => this.editor.apply((now) => ({ ...now, avoid: [...now.avoid, word] }));
    const actions = {
      point: (word) => this.#point(word),
      enter: (word) => this.#enter(word),
      avoid,
    };
    const split = !this.#coloured && this.split.element;
    return disclosure("Other guesses, and the figures", "table", () => [
      own && ownWordCard(own, lexicon),
      h(".columns", suggestionsCard(reply, position, lexicon, actions), split),
      this.#candidates(actions.enter),
      boards.length === 1 && !position.absurd && reply.list_notes.map((note) => h("p.small", note)),
    ]);
  }

  #ended(won, inTime) {
    const { position, reply } = this.asking;
    const rows = position.clues.length;
    const late = `It took ${rows} guesses, and the game allows ${reply.max_guesses}.`;
    const result = won ? `Solved in ${rows}.` : "Out of guesses.";
    if (!inTime) return [result, this.ending.plain(late)];
    return this.ending.card(position, reply.max_guesses, result);
  }

  /** Picture a guess. The player's own word, once it is entered, holds the picture. */
  #point(pointed) {
    const { own, position } = this.asking;
    const word = own?.word ?? pointed;
    if (!word || !this.element.contains(this.split.element)) return;
    for (const row of this.element.querySelectorAll("[data-word]"))
      row.classList.toggle("selected", !own && row.dataset.word === word);
    this.split.show(own?.position ?? position, this.#board, word);
  }

  /** A board that has only this word left is solved by it. */
  #enter(word) {
    const only = ({ remaining, candidates }) => remaining === 1 && candidates[0]?.word === word;
    const greens = this.asking.boards.map(
      (board) => only(board) && "g".repeat(this.lexicon.length),
    );
    this.#act(assume, word, greens);
  }

  #choose(word, pattern) {
    const { state } = this.editor;
    if (waiting(state) === word) this.#act(colour, state.rows.length - 1, this.#board, pattern);
    else if (!waiting(state))
      this.#act(play, word, Array(state.boards).fill().with(this.#board, pattern));
  }

  /** Change the board from here, and bring the player back to it. */
  #act(change, ...values) {
    this.editor.apply(change, ...values);
    focusView();
    document.querySelector(".editor").scrollIntoView({ block: "nearest" });
  }
}

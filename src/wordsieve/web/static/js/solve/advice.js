// The advice beside the board: lays out what the service last said.

import { fill, focusView, h } from "../lib/dom.js";
import { counted, whole } from "../lib/format.js";
import { announce } from "../lib/messages.js";
import { savedLook } from "../lib/saved.js";
import { button, failure, loading, notes, toggle } from "../parts/controls.js";
import { candidatesCard } from "./candidates.js";
import { endingCard, onlyWordCard } from "./ending.js";
import { ownWordCard, suggestionsCard } from "./guesses.js";
import { Hints } from "./hints.js";
import { colour, play, target, waiting } from "./model.js";
import { impossibleNotice, repairNotice, trapNotice } from "./notices.js";
import { Split } from "./split.js";

export class Advice {
  #own = h(".columns.own");
  #main = h("section.stack.advice", { "aria-label": "Advice" }, loading("Sifting…"));
  element = h(".stack", this.#own, this.#main);
  #board = 0;
  #drawn = [];

  constructor(editor, asking, lexicon, restart, signal) {
    Object.assign(this, { editor, asking, lexicon, restart });
    this.split = new Split(lexicon, (word, pattern) => this.#choose(word, pattern), signal);
    this.hints = new Hints(signal);
  }

  /** Up and down move along the best guesses, unless a tile or a menu has the arrows. */
  onKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const guesses = [...this.#main.querySelectorAll(".suggestions button.word, .verdict button")];
    if (!step || !(event.target.matches("main, body") || guesses.includes(event.target))) return;
    const next = guesses[guesses.indexOf(event.target) + step];
    next?.focus();
    if (next) event.preventDefault();
  }

  draw() {
    const { own, reply, error, busy } = this.asking;
    const { state } = this.editor;
    // Advice for a board that has since changed must not be taken.
    this.#main.ariaBusy = busy;
    this.#main.inert = busy;
    const now = [own, reply, error, busy, this.#board, this.#coloured, savedLook.get().hintsOnly];
    if (now.every((part, place) => part === this.#drawn[place])) return;
    this.#drawn = now;
    if (this.asking.grid?.solved_rows[this.#board] || this.#board >= state.boards)
      this.#board = Math.max(this.asking.grid?.solved_rows.indexOf(null) ?? 0, 0);
    if (!busy) this.#fill(...this.#content());
    fill(this.#own, own && [ownWordCard(own, this.lexicon), this.split.element]);
    if (own || !busy) this.#point(reply?.suggestions[0]?.word);
  }

  /** Whether the row that takes the next word has its colours already, as an imported one does. */
  get #coloured() {
    const { state } = this.editor;
    return target(state) < state.rows.length - (state.fresh ? 1 : 0);
  }

  #fill(headline, ...body) {
    const hintsOnly = toggle("Hints only", savedLook.get().hintsOnly, (on) =>
      savedLook.set({ hintsOnly: on }),
    );
    fill(this.#main, h(".cluster.spread", h("h2.headline", headline), hintsOnly), body);
    announce(this.#main.querySelector("h2").textContent);
  }

  /** The headline, and what stands under it. */
  #content() {
    const { asking, lexicon, editor } = this;
    const { grid, reply, error, boards, position } = asking;
    const discreet = savedLook.get().hintsOnly;
    const repair = (board) => (row, pattern) => this.#act(colour, row, board, pattern);
    const name = (board) => (editor.state.boards > 1 ? `Board ${board + 1}: ` : "");
    if (error?.status === 422) return ["Check the board", failure(error.message)];
    if (error)
      return [
        "No advice",
        failure(
          error.message,
          button("Try again", () => asking.ask()),
        ),
      ];
    const stuck = grid?.impossible || boards.some(({ conflict_row }) => conflict_row);
    // A new word starts grey, which is seldom what the player means to say.
    const word = waiting(editor.state);
    if (word && stuck && !this.#earlierConflict) return [`Now colour ${lexicon.upper(word)}`];
    if (grid?.impossible) {
      const board = grid.impossible.board - 1;
      const notice = impossibleNotice(grid.impossible, name(board), lexicon, {
        discreet,
        repair: repair(board),
      });
      return ["No word gives those colours", notice];
    }
    const left = reply.max_guesses - position.clues.length;
    if (boards.every(({ solved }) => solved)) return this.#won(left);
    const repairs = boards.map(
      (board, place) =>
        (stuck || !word) &&
        repairNotice(board, name(place), lexicon, { discreet, repair: repair(place) }),
    );
    return [
      stuck ? "No word fits" : this.#headline(),
      boards.length > 1 && this.#tabs(),
      repairs,
      notes(reply.notes),
      !stuck &&
        (left <= 0 ? this.#lost(discreet) : discreet ? this.hints.card(position) : this.#lists()),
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
    const [{ remaining, likely }] = open;
    const left = `${counted(remaining, "word")}${position.clues.length ? " left" : ""}`;
    const word = waiting(this.editor.state);
    const aside = word
      ? `if ${this.lexicon.upper(word)} stays as it is`
      : likely < remaining && `${whole(likely)} likely`;
    return [left, aside && h("span.aside", ` ${aside}`)];
  }

  #tabs() {
    const view = (board) => {
      this.#board = board;
      this.draw();
    };
    const tab = ({ solved, remaining }, board) =>
      button(`Board ${board + 1}: ${solved ? "solved" : whole(remaining)}`, () => view(board), {
        disabled: solved,
        "aria-pressed": `${board === this.#board}`,
        "data-key": `board ${board}`,
      });
    const label = { role: "group", "aria-label": "Words left on each board" };
    return h(".cluster.tabs", label, this.asking.boards.map(tab));
  }

  #candidates() {
    const actions = { enter: (word) => this.#enter(word), more: () => this.asking.more() };
    return candidatesCard(this.asking.boards[this.#board], this.lexicon, actions);
  }

  #lists() {
    const { lexicon } = this;
    const { reply, boards, position, own } = this.asking;
    const enter = (word) => this.#enter(word);
    const avoid = (word) => this.editor.apply((now) => ({ ...now, avoid: [...now.avoid, word] }));
    if (boards.length === 1 && reply.remaining === 1)
      return onlyWordCard(reply.candidates[0].word, lexicon, enter);
    const actions = { point: (word) => this.#point(word), enter, avoid };
    const split = !own && !this.#coloured && this.split.element;
    return [
      reply.trap && trapNotice(reply.trap, lexicon, enter),
      reply.suggestions.length > 0 &&
        h(".columns", suggestionsCard(reply, position, lexicon, actions), split),
      this.#candidates(),
      boards.length === 1 && !position.absurd && reply.list_notes.map((note) => h("p.small", note)),
    ];
  }

  #won(left) {
    const { position, reply } = this.asking;
    const rows = position.clues.length;
    if (left >= 0) return [`Solved in ${rows}`, this.#ending("Well sifted.", true)];
    const late = `It took ${rows} guesses, and the game allows ${reply.max_guesses}.`;
    return ["Out of guesses", this.#ending(late, false)];
  }

  #lost(discreet) {
    const { position, reply } = this.asking;
    const inTime = position.clues.length === reply.max_guesses;
    return [!discreet && this.#candidates(), this.#ending("The game is out of guesses.", inTime)];
  }

  #ending(text, inTime) {
    const { position } = this.asking;
    return endingCard(text, inTime && position, this.restart);
  }

  /** Picture a guess. The player's own word, once it is entered, holds the picture. */
  #point(pointed) {
    const { own, position } = this.asking;
    const word = own?.word ?? pointed;
    if (!word || !this.element.contains(this.split.element)) return;
    for (const row of this.#main.querySelectorAll("[data-word]"))
      row.classList.toggle("selected", !own && row.dataset.word === word);
    this.split.show(own?.position ?? position, this.#board, word);
  }

  /** A board that has only this word left is solved by it. */
  #enter(word) {
    const only = ({ remaining, candidates }) => remaining === 1 && candidates[0]?.word === word;
    const greens = this.asking.boards.map(
      (board) => only(board) && "g".repeat(this.lexicon.length),
    );
    this.#act(play, word, greens);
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

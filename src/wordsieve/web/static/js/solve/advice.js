// The right-hand side of Solve: asks the server about a position and lays out the reply.

import { latest, post, report } from "../lib/api.js";
import { fill, focusView, h } from "../lib/dom.js";
import { counted, whole } from "../lib/format.js";
import { announce } from "../lib/messages.js";
import { savedLook } from "../lib/saved.js";
import { button, failure, loading, notice, toggle } from "../parts/controls.js";
import { endingCard, onlyWordCard } from "./ending.js";
import { hintsCard } from "./hints.js";
import { candidatesCard, suggestionsCard } from "./lists.js";
import { repairNotice, trapNotice } from "./notices.js";
import { emptied, request } from "./position.js";
import { Split } from "./split.js";

const GUESSES = 8;
const FIRST_WORDS = 20;
// A tile passes through yellow on its way to green, and that position is of no interest.
const SETTLE_MS = 120;
const SLOW_MS = 2000;

export class Advice {
  element = h("section.stack.advice", { "aria-label": "Advice" }, loading("Sifting…"));
  /** The server's last reply, or null after a refusal. */
  reply = null;
  #asked;
  #board = 0;

  constructor(editor, lexicon, replied, signal) {
    Object.assign(this, { editor, lexicon, replied, signal, fresh: latest(signal) });
    this.split = new Split(lexicon, (word, pattern) => this.#choose(word, pattern), signal);
  }

  get boards() {
    return this.reply ? (this.reply.boards ?? [this.reply]) : [];
  }

  get #guessesLeft() {
    return this.reply.max_guesses - this.#asked.clues.length;
  }

  /** Follow the editor: ask again if the clues have changed, and picture a waiting word. */
  update() {
    const position = request(this.editor.position);
    if (JSON.stringify(position) !== JSON.stringify(this.#asked)) this.#ask(position, FIRST_WORDS);
    else if (this.editor.pending && this.element.ariaBusy !== "true")
      this.#point(this.editor.pending.word);
  }

  /** Up and down move along the best guesses, unless a tile or a menu has the arrows. */
  onKey(event) {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const guesses = [...this.element.querySelectorAll(":is(.suggestions, .verdict) button")];
    if (!step || !(event.target.matches("main, body") || guesses.includes(event.target))) return;
    const next = guesses[guesses.indexOf(event.target) + step];
    next?.focus();
    if (next) event.preventDefault();
  }

  async #ask(position, candidates) {
    const recoloured =
      position !== this.#asked && position.clues.length === this.#asked?.clues.length;
    this.#asked = position;
    this.element.ariaBusy = true;
    const signal = this.fresh();
    const slow = setTimeout(() => this.#explainWait(position), SLOW_MS);
    try {
      if (recoloured) await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      this.reply = await post("suggest", { ...position, top: GUESSES, candidates }, signal);
      this.#draw();
    } catch (error) {
      report(error, (message) => {
        this.reply = null;
        const again = button("Try again", () => this.#ask(position, candidates));
        this.#fill(
          error.status === 422 ? "Check the board" : "No advice",
          failure(message, error.status !== 422 && again),
        );
      });
    } finally {
      clearTimeout(slow);
    }
  }

  #explainWait(position) {
    if (position === this.#asked)
      fill(this.element, loading("Still sifting. The first search of a kind is compiled once."));
  }

  #fill(headline, ...body) {
    const hintsOnly = toggle("Hints only", savedLook.get().hintsOnly, (on) => {
      savedLook.set({ hintsOnly: on });
      if (this.reply) this.#draw();
    });
    fill(this.element, h(".cluster.spread", h("h2.headline", headline), hintsOnly), body);
    this.element.ariaBusy = false;
    announce(this.element.querySelector("h2").textContent);
    this.replied();
  }

  #draw() {
    const { boards, reply, lexicon } = this;
    if (boards.every(({ solved }) => solved))
      return this.#fill(`Solved in ${this.#asked.clues.length}`, this.#ending("Well sifted."));
    if (!boards[this.#board] || boards[this.#board].solved)
      this.#board = boards.findIndex(({ solved }) => !solved);
    const discreet = savedLook.get().hintsOnly;
    const repairs = boards.map((board, place) =>
      repairNotice(board, boards.length > 1 ? `Board ${place + 1}: ` : "", lexicon, {
        discreet,
        repair: (row, pattern) => this.#act(() => this.editor.colour(row, place, pattern)),
      }),
    );
    const stuck = boards.some(({ conflict_row }) => conflict_row);
    const body = stuck ? [] : discreet ? hintsCard(this.#asked, this.signal) : this.#lists();
    const notes =
      reply.notes.length > 0 &&
      notice(
        "",
        reply.notes.map((note) => h("p", note)),
      );
    this.#fill(
      stuck ? "No word fits" : this.#headline(),
      boards.length > 1 && this.#tabs(),
      repairs,
      notes,
      body,
    );
    this.#point(this.editor.pending?.word ?? reply.suggestions[0]?.word);
  }

  #headline() {
    const open = this.boards.filter(({ solved }) => !solved);
    if (this.boards.length > 1) return `${counted(open.length, "board")} to go`;
    const [{ remaining, likely }] = open;
    const left = `${counted(remaining, "word")}${this.#asked.clues.length ? " left" : ""}`;
    return [left, likely < remaining && h("span.aside", ` ${whole(likely)} likely`)];
  }

  #tabs() {
    const tab = ({ solved, remaining }, board) =>
      button(
        `Board ${board + 1}: ${solved ? "solved" : whole(remaining)}`,
        () => this.#view(board),
        {
          disabled: solved,
          "aria-pressed": `${board === this.#board}`,
          "data-key": `board ${board}`,
        },
      );
    return h(
      ".cluster.tabs",
      { role: "group", "aria-label": "Words left on each board" },
      this.boards.map(tab),
    );
  }

  #view(board) {
    this.#board = board;
    this.#draw();
  }

  #lists() {
    const { reply, lexicon } = this;
    const board = this.boards[this.#board];
    const enter = (word) => this.#act(() => this.editor.word(word));
    const more = () => this.#ask(this.#asked, board.candidates.length * 5);
    const point = (word) => this.#point(word);
    const candidates = candidatesCard(board, lexicon, { enter, more });
    if (this.#guessesLeft <= 0) return [candidates, this.#ending("The game is out of guesses.")];
    if (this.boards.length === 1 && board.remaining === 1)
      return onlyWordCard(board.candidates[0].word, lexicon, enter);
    return [
      reply.trap && trapNotice(reply.trap, lexicon, enter),
      reply.suggestions.length > 0 &&
        h(
          ".columns",
          suggestionsCard(reply, lexicon, { point, enter, absurd: this.#asked.absurd }),
          this.split.element,
        ),
      candidates,
      this.boards.length === 1 &&
        !this.#asked.absurd &&
        reply.list_notes.map((note) => h("p.small", note)),
    ];
  }

  #ending(text) {
    const { editor } = this;
    const reviewable = this.boards.length === 1 && !this.#asked.absurd && this.#guessesLeft >= 0;
    const restart = () => this.#act(() => editor.restart(emptied(editor.position)));
    return endingCard(text, reviewable && this.#asked, restart);
  }

  #point(word) {
    if (!this.split.element.isConnected) return;
    for (const row of this.element.querySelectorAll("[data-word]")) {
      row.classList.toggle("selected", row.dataset.word === word);
    }
    this.split.show(this.#asked, this.#board, word);
  }

  #choose(word, pattern) {
    this.#act(() => {
      this.editor.word(word);
      this.editor.colour(this.#asked.clues.length, this.#board, pattern);
    });
  }

  /** Change the board from here, and bring the player back to it. */
  #act(change) {
    change();
    focusView();
    document.querySelector(".editor").scrollIntoView({ block: "nearest" });
  }
}

// What Solve asks the service about its model, and the latest answers. A late reply never wins.

import { latest, post, report } from "../lib/api.js";
import { savedLook, savedOpeners, wishesWith } from "../lib/saved.js";
import { siteOf } from "../parts/games.js";
import { gridRequest, uncoloured, waiting } from "./model.js";

const GUESSES = 8;
const FIRST_WORDS = 20;
// A tile passes through yellow on its way to green, and that position is of no interest.
const SETTLE_MS = 120;
// A search that takes longer than this is worth showing the words left for.
const PATIENCE_MS = 350;

export const openerKey = ({ name, length }) => `${name} ${length}`;

export class Asking {
  /** Which rows count, and any that is impossible. */
  grid = null;
  /** The advice, and the position that it is for. */
  reply = null;
  position = null;
  /** The word that waits for its colours: its outlook, and the position before it. */
  own = null;
  error = null;
  busy = true;
  /** Whether `reply` has only the words left, and the best guess is still to come. */
  searching = false;
  #question;
  #candidates = FIRST_WORDS;

  constructor(lexicon, changed, signal) {
    Object.assign(this, { lexicon, changed, fresh: latest(signal) });
  }

  get boards() {
    return this.reply ? (this.reply.boards ?? [this.reply]) : [];
  }

  /** Follow the model. Nothing is asked if nothing that matters has changed. */
  follow(state) {
    const wishes = wishesWith(state.avoid);
    const [discreet, word] = [savedLook.get().hintsOnly, waiting(state)];
    const judged = !discreet && savedLook.get().table && state.boards === 1 ? word : null;
    const opener = savedOpeners.get()[openerKey(this.lexicon)];
    const grid = { game: siteOf(state), ...gridRequest(state) };
    const question = { grid, wishes, discreet, word, judged, opener };
    question.pending = state.pending;
    this.state = state;
    if (JSON.stringify(question) === JSON.stringify(this.#question)) return;
    const recoloured = question.grid.rows.length === this.#question?.grid.rows.length;
    [this.#question, this.#candidates] = [question, FIRST_WORDS];
    this.ask(recoloured);
  }

  more() {
    this.#candidates *= 5;
    this.ask();
  }

  /** Every word, even the slurs and obscenities. */
  all() {
    this.#candidates = null;
    this.ask();
  }

  async ask(settle = false) {
    const signal = this.fresh();
    const { grid: typed, wishes, discreet, judged, opener } = this.#question;
    const { rows, date, history, ...rules } = typed;
    this.#tell({ busy: true, searching: false, own: this.own?.word === judged ? this.own : null });
    let timer;
    try {
      const plain = !rows.length && rules.boards === 1;
      const grid = plain ? null : await post("grid", { ...rules, rows }, signal);
      const { mode, clues = [] } = grid ?? rules;
      const position = { ...rules, ...wishes, date, history, mode, clues };
      this.#tell({ grid });
      const done = { position, error: null, busy: false, searching: false };
      if (grid?.impossible || uncoloured(this.state, grid?.solved_rows).length > 0)
        return this.#tell({ ...done, reply: null });
      if (settle) await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      const { familiar, safest, ...unwished } = position;
      const candidates = this.#candidates;
      // The first word needs no search, and a static site has it ready before its engine starts.
      const left = !plain && (await post("left", { ...unwished, candidates }, signal));
      if (left && (discreet || clues.length >= left.max_guesses))
        return this.#tell({ ...done, reply: left });
      const early = { reply: left, position, error: null, searching: true };
      timer = left && setTimeout(() => signal.aborted || this.#tell(early), PATIENCE_MS);
      const reply = await this.#advice({ ...position, top: GUESSES, candidates }, opener, signal);
      clearTimeout(timer);
      if (judged && !this.own) this.own = await this.#outlook(position, judged, rows, signal);
      signal.throwIfAborted();
      this.#tell({ ...done, reply });
    } catch (error) {
      clearTimeout(timer);
      report(error, () => this.#tell({ reply: null, error, busy: false, searching: false }));
    }
  }

  /** Where a changed list lacks the player's opener, advice comes without it. */
  async #advice(request, opener, signal) {
    try {
      return await post("suggest", opener ? { ...request, opener } : request, signal);
    } catch (error) {
      if (opener && error.status === 422) return this.#advice(request, null, signal);
      throw error;
    }
  }

  /** A word that the list lacks, or the mode forbids, has a refusal in place of its figures. */
  async #outlook(after, word, rows, signal) {
    if (after.clues.length < rows.length - 1) return null;
    const position = { ...after, clues: after.clues.slice(0, rows.length - 1) };
    try {
      const reply = await post(
        "suggest",
        { ...position, top: 1, candidates: 0, guesses: [word] },
        signal,
      );
      const [[outlook], [best]] = [reply.asked, reply.suggestions];
      return outlook ? { word, position, outlook, best } : null;
    } catch (error) {
      if (error.status !== 422) throw error;
      return { word, position, refusal: error.message };
    }
  }

  #tell(news) {
    Object.assign(this, news);
    Object.assign(this.lexicon.spellings, news.reply?.spellings);
    this.changed();
  }
}

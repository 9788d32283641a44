// What Solve asks the service about its model, and the latest answers. A late reply never wins.

import { latest, post, report } from "../lib/api.js";
import { savedLook, savedOpeners, savedWishes } from "../lib/saved.js";
import { gridRequest, waiting } from "./model.js";

const GUESSES = 8;
const FIRST_WORDS = 20;
// A tile passes through yellow on its way to green, and that position is of no interest.
const SETTLE_MS = 120;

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
    const wishes = { ...savedWishes.get(), avoid: state.avoid };
    const word = savedLook.get().hintsOnly ? null : waiting(state);
    const opener = savedOpeners.get()[openerKey(this.lexicon)];
    const question = { grid: gridRequest(state), wishes, word, opener };
    if (JSON.stringify(question) === JSON.stringify(this.#question)) return;
    const recoloured = question.grid.rows.length === this.#question?.grid.rows.length;
    [this.#question, this.#candidates] = [question, FIRST_WORDS];
    this.ask(recoloured);
  }

  more() {
    this.#candidates *= 5;
    this.ask();
  }

  async ask(settle = false) {
    const signal = this.fresh();
    const { grid: typed, wishes, word, opener } = this.#question;
    const { rows, date, history, ...rules } = typed;
    this.#tell({ busy: true, own: this.own?.word === word ? this.own : null });
    try {
      const plain = !rows.length && rules.boards === 1;
      const grid = plain ? null : await post("grid", { ...rules, rows }, signal);
      const { mode, clues = [] } = grid ?? rules;
      const position = { ...rules, ...wishes, date, history, mode, clues };
      this.#tell({ grid });
      if (word && !this.own) this.#tell({ own: await this.#outlook(position, word, rows, signal) });
      if (settle) await new Promise((resolve) => setTimeout(resolve, SETTLE_MS));
      const size = { top: GUESSES, candidates: this.#candidates };
      const reply = grid?.impossible
        ? null
        : await this.#advice({ ...position, ...size }, opener, signal);
      signal.throwIfAborted();
      this.#tell({ reply, position, error: null, busy: false });
    } catch (error) {
      report(error, () => this.#tell({ reply: null, error, busy: false }));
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
    this.changed();
  }
}

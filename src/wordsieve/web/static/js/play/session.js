// Play's model: the game as the service last told it, and the letters typed since.

import { get, latest, post } from "../lib/api.js";
import { MODES, savedGames } from "../lib/saved.js";

export class Session {
  draft = [];
  /** Whether a hint is on its way. Typing goes on meanwhile. */
  thinking = false;
  // Keys wait their turn behind a guess that is on its way, so a fast typist loses none.
  #turn = Promise.resolve();

  /** The game that this browser left with these rules, or a new one by those of the `site`. */
  static async open(wanted, site, signal) {
    const slot = (await underWay(wanted, signal)) ?? JSON.stringify(wanted);
    const saved = savedGames.get()[slot];
    const game =
      (await left(saved, signal)) ?? (await begun({ ...wanted, game: site }, saved, signal));
    const session = new Session(slot, game, signal);
    if (saved?.id === game.id && saved.turn === game.guesses.length)
      session.draft = [...(saved.draft ?? "")];
    session.#save();
    return session;
  }

  constructor(slot, game, signal) {
    Object.assign(this, { slot, game, signal, freshHint: latest(signal), changed() {} });
  }

  type(letter, length) {
    return this.#inTurn(() => this.#show(this.game, [...this.draft, letter].slice(0, length)));
  }

  erase() {
    return this.#inTurn(() => this.#show(this.game, this.draft.slice(0, -1)));
  }

  /** Play the typed word. It stays typed if it is refused, or if its reply is lost. */
  submit() {
    return this.#inTurn(async () => {
      if (!this.draft.length) return;
      const move = { guess: this.draft.join(""), turn: this.game.guesses.length };
      this.freshHint();
      try {
        this.#show(await this.#post("guesses", move), []);
      } catch (error) {
        if (error.status > 0) await this.#reload();
        throw error;
      }
    });
  }

  async hint() {
    if (this.thinking) return;
    this.thinking = true;
    this.changed();
    try {
      await this.#turn;
      this.#showIfNewer(await post(`games/${this.game.id}/hints`, undefined, this.freshHint()));
    } finally {
      this.thinking = false;
      this.changed();
    }
  }

  resign() {
    return this.#inTurn(async () => this.#show(await this.#post("resign"), []));
  }

  /** Catch up with what another window has played. */
  refresh() {
    return this.#inTurn(() => this.#reload());
  }

  forget() {
    savedGames.set({ [this.slot]: undefined });
  }

  #post(action, body) {
    return post(`games/${this.game.id}/${action}`, body, this.signal);
  }

  async #reload() {
    this.#showIfNewer(await get(`games/${this.game.id}`, {}, this.signal));
  }

  #showIfNewer(game) {
    if (!this.game.over && game.guesses.length >= this.game.guesses.length)
      this.#show(game, this.draft);
  }

  #inTurn(action) {
    const done = this.#turn.then(() => this.game.over || action());
    this.#turn = done.catch(() => {});
    return done;
  }

  #show(game, draft) {
    Object.assign(this, { game, draft });
    // Another window may have begun a newer game with these rules, and that one is to be kept.
    if (savedGames.get()[this.slot]?.id === game.id) this.#save();
    this.changed();
  }

  #save() {
    const { id, guesses } = this.game;
    savedGames.set({ [this.slot]: { id, turn: guesses.length, draft: this.draft.join("") } });
  }
}

/** Where a game that is under way is kept. It goes on even if the player's mode has changed. */
async function underWay(wanted, signal) {
  for (const mode of [wanted.mode, ...Object.keys(MODES)]) {
    const slot = JSON.stringify({ ...wanted, mode });
    const saved = savedGames.get()[slot];
    const game = saved?.turn > 0 && (await left(saved, signal));
    if (game && !game.over) return slot;
  }
  return null;
}

/** A saved game, unless it is gone, or it is a daily game that the service should choose afresh. */
async function left(saved, signal) {
  try {
    const game = saved?.id && (await get(`games/${encodeURIComponent(saved.id)}`, {}, signal));
    return game && (!game.day || (game.outdated && game.guesses.length && !game.over))
      ? game
      : null;
  } catch (error) {
    if (error.status === 404 || error.status === 409) return null;
    throw error;
  }
}

async function begun(wanted, saved, signal) {
  let game = await post("games", { ...wanted, resume: true }, signal);
  // Release 1.0 kept the day's guesses here, in the browser.
  const earlier = !game.guesses.length && game.day === saved?.day && game.day && saved.guesses;
  for (const [turn, guess] of (earlier || []).entries())
    game = await post(`games/${game.id}/guesses`, { guess, turn }, signal).catch(() => game);
  return game;
}

// Keeping a game that was played on another site, once, unless the player has taken it out.

import { call, post, report } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { savedKept } from "../lib/saved.js";
import { button } from "./controls.js";

const REMEMBERED = 100;
const keyOf = ({ list, clues }) => [list, ...clues].join(" ");

/** The day on which Solve first saw this game, so that a reload tomorrow is not another game. */
export const dayKept = (game) => savedKept.get()[keyOf(game)]?.date;

function remember(game, facts) {
  const oldest = Object.keys(savedKept.get()).slice(0, -REMEMBERED);
  const forgotten = Object.fromEntries(oldest.map((key) => [key, undefined]));
  savedKept.set({ ...forgotten, [keyOf(game)]: { ...savedKept.get()[keyOf(game)], ...facts } });
}

/** Take a game out of the record. Opening its board or its review again does not put it back. */
export async function removeGame(id, game) {
  await call("DELETE", `stats/games/${encodeURIComponent(id)}`);
  remember(game, { removed: true });
}

export class Keeper {
  element = h("p.small.cluster.kept", { "aria-live": "polite" });
  // Each step waits for the last, so that a removal cannot overtake the keeping.
  #steps = Promise.resolve();
  #id;
  #isNew = false;

  constructor(game) {
    this.game = game;
    this.#keep();
  }

  /** Add what a review of the game found. */
  add({ answer, skill, luck, solver_guesses: solver }) {
    this.game = { ...this.game, answer, skill, luck, solver };
    this.#keep();
  }

  /** Undo the keeping, unless the game was in the record before. */
  retract() {
    this.#step(() => this.#isNew && this.#id && call("DELETE", `stats/games/${this.#id}`));
  }

  #keep() {
    this.#step(async () => {
      if (savedKept.get()[keyOf(this.game)]?.removed) return this.#showRemoved();
      const { id, saved } = await post("stats/games", this.game);
      [this.#id, this.#isNew] = [id, this.#isNew || saved];
      if (this.game.date) remember(this.game, { date: this.game.date });
      const remove = button("Remove", () => this.#remove(), { kind: "quiet" });
      fill(
        this.element,
        h("span", "Kept in your ", h("a", { href: "#/history" }, "history"), "."),
        remove,
      );
    });
  }

  #remove() {
    this.#step(async () => {
      if (this.#id) await removeGame(this.#id, this.game);
      this.#id = undefined;
      this.#showRemoved();
    });
  }

  #showRemoved() {
    const again = () => {
      remember(this.game, { removed: false });
      this.#keep();
    };
    fill(this.element, "Not in your history.", button("Keep it", again, { kind: "quiet" }));
  }

  #step(work) {
    const failed = (message) => fill(this.element, `This game was not kept. ${message}`);
    this.#steps = this.#steps.then(work).catch((error) => report(error, failed));
  }
}

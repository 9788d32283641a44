// Keeping a game that was played on another site, once, unless the player has taken it out.

import { call, post, report } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { savedKept } from "../lib/saved.js";
import { button } from "./controls.js";

const REMEMBERED = 100;
const keyOf = ({ clues }) => clues.join(" ");

/** What this browser knows of a game with these rows, unless that was on another day. */
function known(game) {
  const entry = savedKept.get()[keyOf(game)];
  const [then, now] = [entry?.game?.date, game.date];
  return then && now && then !== now ? undefined : entry;
}

function remember(game, facts) {
  const oldest = Object.keys(savedKept.get()).slice(0, -REMEMBERED);
  const forgotten = Object.fromEntries(oldest.map((key) => [key, undefined]));
  savedKept.set({ ...forgotten, [keyOf(game)]: { ...known(game), game, ...facts } });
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
  #figures;
  #hasFirstRules;
  #isNew = false;

  /** Rows that were kept before are that game still, whatever the settings and the day are now. */
  constructor(game, usualDay = null) {
    const first = known(game)?.game ?? game;
    this.game = { ...game, ...first, date: game.date ?? first.date ?? usualDay };
    this.#hasFirstRules = game.list === first.list && game.mode === first.mode;
    this.#keep();
  }

  /** Add what a review of the game found. */
  add({ answer, skill, luck, solver_guesses: solver }) {
    this.#figures = this.#hasFirstRules ? { answer, skill, luck, solver } : { answer };
    this.#keep();
  }

  /** Undo the keeping, unless the game was in the record before. */
  retract() {
    this.#step(async () => {
      if (!this.#isNew || !this.#id) return;
      savedKept.set({ [keyOf(this.game)]: undefined });
      await call("DELETE", `stats/games/${this.#id}`);
    });
  }

  #keep() {
    this.#step(async () => {
      if (known(this.game)?.removed) return this.#showRemoved();
      const { id, saved } = await post("stats/games", { ...this.game, ...this.#figures });
      [this.#id, this.#isNew] = [id, this.#isNew || saved];
      remember(this.game, {});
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

// Keeping a game that was played on another site, once, unless the player has taken it out.

import { call, post, report } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { dayName, today } from "../lib/format.js";
import { savedKept } from "../lib/saved.js";
import { button, field, form } from "./controls.js";
import { openDialog } from "./dialog.js";

const REMEMBERED = 100;
const keyOf = ({ clues }) => clues.join(" ");
// Each step waits for the last, so that a mend or a removal cannot overtake the keeping.
let steps = Promise.resolve();

/** What this browser knows of a game with these rows, unless that was on another day. */
export function known(game) {
  const entry = savedKept.get()[keyOf(game)];
  const [then, now] = [entry?.game?.date, game.date];
  return then && now && then !== now ? undefined : entry;
}

function remember(game, facts) {
  const oldest = Object.keys(savedKept.get()).slice(0, -REMEMBERED);
  const forgotten = Object.fromEntries(oldest.map((key) => [key, undefined]));
  savedKept.set({ ...forgotten, [keyOf(game)]: { ...known(game), game, ...facts } });
}

async function erase(id) {
  try {
    await call("DELETE", `stats/games/${encodeURIComponent(id)}`);
  } catch (error) {
    if (error.status !== 404) throw error;
  }
}

/** Take a game out of the record. Opening its board or its review again does not put it back. */
export async function removeGame(id, game) {
  await erase(id);
  const own = Object.values(savedKept.get()).find((entry) => entry.id === id)?.game;
  remember(own && !game.clues.length ? own : game, { removed: true });
}

/** The review of a game in the record, which also records its grades. Null if it is not there. */
export async function recordedReview(id, wishes, signal) {
  try {
    return await post(`games/${encodeURIComponent(id)}/review`, wishes, signal);
  } catch (error) {
    if (error.status === 404) return null;
    throw error;
  }
}

export class Keeper {
  element = h("p.small.kept", { "aria-live": "polite" });
  /** Whether the record has the game under another list or mode than `game` has. */
  hasOtherRules = false;

  /**
   * `record.id` is the id that the board has had, if any. The keeper updates it and calls
   * `changed()`. `dated(day)` is called when the player gives the puzzle another day.
   */
  constructor(game, record, { changed, dated }) {
    Object.assign(this, { game, record, changed, dated });
  }

  /**
   * Rows that were kept before keep their rules, whatever the settings are now, unless the player
   * has just `edited` the game. `usualDay` is for a new game that has no day of its own.
   * Only if the player `asked` does it replace other guesses at the same puzzle.
   */
  keep({ edited = false, usualDay = null, asked = false } = {}) {
    return this.#step(async () => {
      const { game: first = this.game, removed } = known(this.game) ?? {};
      this.game.date ??= first.date ?? (this.record.id ? null : usualDay);
      if (removed) return this.show(null);
      const { list, length, mode, game } = edited ? this.game : first;
      this.hasOtherRules = list !== this.game.list || mode !== this.game.mode;
      const sent = { ...this.game, ...(this.hasOtherRules && { list, length, mode, game }) };
      const how = { mends: this.record.id, unasked: !asked };
      const { id, day } = await post("stats/games", { ...sent, ...how });
      this.game.date = day;
      remember({ ...sent, date: day }, { id });
      this.show(id);
    });
  }

  /** The game turns out not to be over, so it leaves the record until it is. */
  withdraw() {
    this.#step(async () => {
      if (this.record.id) await erase(this.record.id);
      this.show(null);
    });
  }

  /** Say that the record has the game under this id, or that it does not have it. */
  show(id) {
    this.record.id = id;
    const { date } = this.game;
    const quiet = (label, act) => button(label, act, { kind: "quiet" });
    const remove = () => this.#step(() => removeGame(id, this.game).then(() => this.show(null)));
    const again = () => {
      remember(this.game, { removed: false });
      this.keep({ asked: true });
    };
    const history = h("a", { href: "#/history" }, "history");
    const day = date ? `Puzzle of ${dayName(date)}.` : "Its day is not known.";
    fill(
      this.element,
      h("span", day, quiet(date ? "Change" : "Set the day", this.#askForDay)),
      id
        ? h("span", "Kept in your ", history, ".", quiet("Remove", remove))
        : h("span", "Not in your history.", quiet("Keep it", again)),
    );
    this.changed();
  }

  #askForDay = () => {
    const value = this.game.date ?? today();
    const input = h("input", { type: "date", value, max: today(), required: true });
    const save = async () => {
      // The service refuses a day on which there was no puzzle.
      await post("position", { date: input.value });
      dialog.close();
      this.dated(input.value);
    };
    const dialog = openDialog(
      "Which day's puzzle was it?",
      form(
        () => save().catch((error) => report(error, (message) => fill(refusal, message))),
        field("Puzzle's day", input),
        h("button.button.primary", "Save"),
      ),
      h("p.small", { role: "alert" }),
    );
    const refusal = dialog.querySelector("[role=alert]");
  };

  #step(work) {
    const failed = (message) => fill(this.element, `This game was not kept. ${message}`);
    const done = steps.then(work).catch((error) => report(error, failed));
    steps = done.catch(() => {});
    return done;
  }
}

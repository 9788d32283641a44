// What stands in place of advice when the game is over. The game is kept with no further step.

import { address, rulesOut, visit } from "../lib/address.js";
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { today } from "../lib/format.js";
import { savedWishes } from "../lib/saved.js";
import { button, load } from "../parts/controls.js";
import { Keeper } from "../parts/keep.js";
import { scoreLine, shareButton, verdictOf } from "../review/report.js";

// A board that changes later than this is being cleared or explored, and its game stands.
const SLIP_MS = 30_000;

export const isReviewable = ({ boards, absurd }) => boards === 1 && !absurd;

export class Ending {
  #shown;

  constructor(restart, signal) {
    Object.assign(this, { restart, signal });
  }

  /** `position` is a game that ended within its limit. */
  card(position) {
    const { list, length, mode, history, boards, absurd, clues } = position;
    const key = JSON.stringify([list, mode, clues, position.date]);
    if (this.#shown?.key === key) return this.#shown.card;
    this.edited(clues);
    const game = { list, length, mode, date: position.date, boards, absurd, clues };
    const keeper = new Keeper(game, today());
    const [verdict, actions] = [h(".stack.tight.verdict"), h(".cluster")];
    const rules = { list, length, mode, history, date: keeper.game.date };
    const asked = { ...rulesOut(rules), guesses: clues.join(" ") };
    const leaving = new AbortController();
    actions.append(button("New game", this.restart));
    if (isReviewable(position)) {
      actions.prepend(h("a.button", { href: address("review", asked) }, "Review this game"));
      load(verdict, "Grading your game…", async () => {
        const request = { ...rules, clues, familiar: savedWishes.get().familiar };
        const review = await post(
          "review",
          request,
          AbortSignal.any([this.signal, leaving.signal]),
        );
        keeper.add(review);
        const share = h(".cluster.spread", scoreLine(review), shareButton(review));
        return [h("p", verdictOf(review).rest), share];
      });
    }
    const card = h(".stack.ending", verdict, actions, keeper.element);
    this.#shown = { key, card, keeper, leaving, asked, clues, since: Date.now() };
    return card;
  }

  /** The player has lost, and says what the answer was. */
  reviewWith(answer) {
    visit(address("review", { ...this.#shown.asked, answer }));
  }

  plain(text) {
    return h(".stack", h("p", text), h("div", button("New game", this.restart)));
  }

  /** A board that is mended as soon as it has ended was kept by a slip. */
  edited(rows) {
    if (!this.#shown) return;
    const { clues, keeper, since } = this.#shown;
    const goesOn = rows.length > clues.length && clues.every((clue, row) => clue === rows[row]);
    if (!goesOn && Date.now() - since < SLIP_MS) keeper.retract();
    this.settle();
  }

  /** The player is moving on to another game, and this one stays in the record. */
  settle() {
    this.#shown?.leaving.abort();
    this.#shown = undefined;
  }
}

// What stands in place of advice when the game is over. The game is kept with no further step.

import { address, rulesOut } from "../lib/address.js";
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { today } from "../lib/format.js";
import { savedWishes } from "../lib/saved.js";
import { button, load } from "../parts/controls.js";
import { dayKept, Keeper } from "../parts/keep.js";
import { scoreLine, shareButton, verdictOf } from "../review/report.js";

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
    this.retract();
    const date = position.date ?? dayKept({ list, clues }) ?? today();
    const keeper = new Keeper({ list, length, mode, date, boards, absurd, clues });
    const [verdict, actions] = [h(".stack.tight.verdict"), h(".cluster")];
    const rules = { list, length, mode, history, date };
    const href = address("review", { ...rulesOut(rules), guesses: clues.join(" ") });
    const reviewable = boards === 1 && !absurd;
    const leaving = new AbortController();
    actions.append(button("New game", this.restart));
    if (reviewable) {
      actions.prepend(h("a.button", { href }, "Review this game"));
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
    this.#shown = { key, card, keeper, leaving };
    return card;
  }

  plain(text) {
    return h(".stack", h("p", text), h("div", button("New game", this.restart)));
  }

  /** A board that is changed after it has ended was kept by a slip. */
  retract() {
    this.#shown?.keeper.retract();
    this.settle();
  }

  /** The player is moving on to another game, and this one stays in the record. */
  settle() {
    this.#shown?.leaving.abort();
    this.#shown = undefined;
  }
}

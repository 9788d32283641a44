// What stands in place of advice when the game is over. The game is kept with no further step.

import { address, rulesOut, visit } from "../lib/address.js";
import { latest, post, report } from "../lib/api.js";
import { fill, h } from "../lib/dom.js";
import { today } from "../lib/format.js";
import { announce } from "../lib/messages.js";
import { wishesWith } from "../lib/saved.js";
import { button, failure, load } from "../parts/controls.js";
import { Keeper, known, recordedReview } from "../parts/keep.js";
import { aboutTheWord, parNote, scoreLine } from "../review/verdict.js";
import { gridRequest, UNKNOWN_DAY, waiting, withDay, won, wordsOn } from "./model.js";

export const isReviewable = ({ boards, absurd }) => boards === 1 && !absurd;

export class Ending {
  #shown;

  constructor(editor, restart, signal) {
    Object.assign(this, { editor, restart, fresh: latest(signal) });
  }

  /** The headline and the card of a `position` that has ended within its `limit`. */
  card(position, limit, result) {
    const { state, wasEdited } = this.editor;
    const { game: name, list, length, mode, date, boards, absurd } = position;
    // The service writes one site's yellows in another way, and the record shows the player's.
    const typed = gridRequest(state).rows.slice(0, position.clues.length);
    const clues = boards === 1 ? typed : position.clues;
    const game = { game: name, list, length, mode, date, boards, absurd, clues };
    const key = JSON.stringify(game);
    if (this.#shown?.key === key && this.#shown.keeper.record === state.record)
      return this.#shown.parts;

    const [headline, verdict, link] = [h("span", result), h(".stack"), h("a.button")];
    const keeper = new Keeper(game, state.record, {
      changed: () => {
        this.editor.save();
        link.href = this.#reviewAddress(keeper);
      },
      dated: (day) => this.editor.apply(withDay, day),
    });
    // The record may have been mended in Review since this board was left.
    const held = !wasEdited && state.record.id && isReviewable(game) && known(game);
    const usualDay = state.day === UNKNOWN_DAY ? null : today();
    if (held) game.date ??= held.game.date;
    const kept = held ? keeper.show(state.record.id) : keeper.keep({ edited: wasEdited, usualDay });
    link.append("Review this game");
    link.href = this.#reviewAddress(keeper);
    const actions = h(".cluster", isReviewable(game) && link, button("New game", this.restart));
    const rest = [actions, keeper.element];
    const signal = this.fresh();
    if (!isReviewable(game)) fill(verdict, rest);
    else
      load(verdict, "Finding par…", async () => {
        const outcome = await post("outcome", { game: name, list, length, clues }, signal);
        fill(headline, outcome.headline);
        announce(outcome.headline);
        const grades = this.#grades(keeper, kept, signal);
        return [aboutTheWord(outcome), grades, rest, parNote(outcome)];
      });
    const parts = [headline, h(".stack.ending", verdict)];
    this.#shown = { key, parts, keeper, words: `${wordsOn(state)}`, limit };
    return parts;
  }

  /** The player has lost, and says what the answer was. */
  reviewWith(answer) {
    visit(this.#reviewAddress(this.#shown.keeper, answer));
  }

  plain(text) {
    return h(".stack", h("p", text), h("div", button("New game", this.restart)));
  }

  /** A win that is recoloured into a game under way was a slip. After any other change it stands. */
  edited(state) {
    if (!this.#shown) return;
    const { keeper, words, limit } = this.#shown;
    const same = keeper.record === state.record && words === `${wordsOn(state)}`;
    const goesOn = (!won(state) && state.rows.length < limit) || waiting(state);
    if (same && !goesOn) return;
    if (same) keeper.withdraw();
    this.fresh();
    this.#shown = undefined;
  }

  #grades(keeper, kept, signal) {
    const place = h("div", scoreLine(null));
    const { rules, avoid } = this.editor.state;
    const grade = async () => {
      await kept;
      const id = !keeper.hasOtherRules && keeper.record.id;
      const recorded = id && (await recordedReview(id, wishesWith(avoid), signal));
      if (id && !recorded) keeper.show(null);
      const game = { ...keeper.game, boards: undefined, history: rules.history };
      return recorded || post("review", { ...game, ...wishesWith(avoid) }, signal);
    };
    grade().then(
      (review) => fill(place, scoreLine(review)),
      (error) => report(error, (message) => fill(place, failure(message))),
    );
    return place;
  }

  #reviewAddress({ game, record, hasOtherRules }, answer) {
    const { rules, avoid, lent } = this.editor.state;
    return address("review", {
      ...rulesOut({ ...rules, date: game.date }),
      guesses: game.clues.join(" "),
      answer,
      avoid: avoid.join(" "),
      lent: lent && "yes",
      [answer ? "mends" : "game"]: !hasOtherRules && record.id,
    });
  }
}

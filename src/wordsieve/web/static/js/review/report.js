// The review of one game: its outcome at once, then its grades, and its place in the record.

import { address, remember, rulesIn, rulesOut, visit } from "../lib/address.js";
import { post, report } from "../lib/api.js";
import { fill, h, patch } from "../lib/dom.js";
import { toastError } from "../lib/messages.js";
import { wishesWith } from "../lib/saved.js";
import { button, failure, field, form, loading, textInput } from "../parts/controls.js";
import { siteOf } from "../parts/games.js";
import { Keeper, recordedReview } from "../parts/keep.js";
import { wordOf } from "../parts/tiles.js";
import { UNKNOWN_DAY } from "../solve/model.js";
import { parChart } from "./chart.js";
import { gradedRows } from "./rows.js";
import { aboutTheWord, parNote, scoreLine } from "./verdict.js";

export const split = (text) => (text ?? "").split(/[\s,]+/).filter(Boolean);
const cluesOf = ({ rows }) => rows.map(({ guess, pattern }) => `${guess}:${pattern}`);

export class Report {
  #told = h(".stack");
  verdict = h("section.card.outcome", { "aria-label": "Your game" }, this.#told);
  rows = h(".stack");
  record = h(".stack");

  /** `id` is that of a game in the record, which is then graded as the record has it. */
  constructor(params, id, lexicon, signal) {
    const [rules, absurd] = [rulesIn(params), params.has("absurd")];
    // An absurd game's address has its limit of guesses.
    const max_guesses = Number(params.get("limit") ?? params.get("absurd")) || null;
    const game = siteOf({ rules, boards: 1, absurd });
    Object.assign(this, { params, id, lexicon, signal });
    this.puzzle = { ...rules, game, absurd, max_guesses };
    this.played = { guesses: split(params.get("guesses")), answer: params.get("answer") };
    this.wishes = wishesWith(split(params.get("avoid")));
    /** A game that we refereed, like the example, is not the player's to change or to keep. */
    this.ours = ["example", "play"].includes(params.get("lent"));
    fill(this.#told, loading("Finding par…"));
    this.#load();
  }

  async #load() {
    const { played, id, signal } = this;
    try {
      // Only the record knows whether its game was given up, so its review has the last word.
      const outcome = await this.#outcome(played).catch((error) => {
        if (!id) throw error;
      });
      if (outcome && (outcome.finished || !id)) this.#tell(outcome, null);
      const recorded = id && (await recordedReview(id, this.wishes, signal));
      Object.assign(this.lexicon.spellings, recorded?.spellings);
      const review = recorded || (await this.#review(played));
      if (!review.assumed) this.played = { guesses: cluesOf(review), answer: review.answer };
      this.#tell(review, review);
      const tryWord = async (what_if) => (await this.#review({ ...this.played, what_if })).what_if;
      fill(this.rows, gradedRows(review, this.lexicon, tryWord));
      if (review.finished && !review.assumed && !this.ours) await this.#keep(review, recorded);
    } catch (error) {
      const retry = error.status === 0 && button("Try again", () => this.#load());
      report(error, (message) => fill(this.#told, failure(message, retry)));
    }
  }

  #outcome(played) {
    const puzzle = { ...this.puzzle, mode: undefined, history: undefined };
    return post("outcome", { ...puzzle, ...played }, this.signal);
  }

  async #review(played) {
    const review = await post("review", { ...this.puzzle, ...played, ...this.wishes }, this.signal);
    Object.assign(this.lexicon.spellings, review.spellings);
    return review;
  }

  #tell(outcome, review) {
    const { headline, finished, assumed, par } = outcome;
    const turns = this.played.guesses.length;
    // What is there already stays, so that the grades' arrival swallows no tap and no typing.
    patch(
      this.#told,
      h("h2.headline", headline),
      this.#nextStep(outcome),
      aboutTheWord(outcome),
      par &&
        !assumed &&
        h(
          "figure",
          h("figcaption.small", "How other players would do"),
          parChart(outcome, turns),
          parNote(outcome),
        ),
      scoreLine(review, { shared: finished && !assumed }),
      review && h("p", review.takeaway),
      assumed && parNote(outcome),
    );
  }

  /** What an assumed, unfinished or lost game still needs from its player. */
  #nextStep({ assumed, finished, answer }) {
    if (assumed)
      return h(
        ".cluster",
        h("b", "Was ", wordOf(answer, this.lexicon), " the answer?"),
        button("Yes, keep this game", () => this.#amend({ answer }), { kind: "primary" }),
        this.editButton("No"),
      );
    const clues = this.played.guesses.join(" ");
    const absurd = this.puzzle.absurd && "yes";
    const href = address("solve", { ...rulesOut(this.puzzle), absurd, clues });
    if (!finished) return h("div", h("a.button.primary", { href }, "Go on with it in Solve"));
    const given = textInput({ required: true });
    const submit = () =>
      this.#outcome({ ...this.played, answer: given.value.trim() }).then(
        ({ answer }) => this.#amend({ answer }),
        toastError,
      );
    return (
      !answer && form(submit, field("What was the answer?", given), h("button.button", "Add it"))
    );
  }

  editButton(label) {
    const edit = () =>
      visit(
        address("review", {
          ...rulesOut({ ...this.puzzle, date: this.keeper?.game.date ?? this.puzzle.date }),
          absurd: this.puzzle.absurd && "yes",
          avoid: this.params.get("avoid"),
          lent: this.params.has("lent") && "yes",
          limit: this.params.get("limit"),
          day: UNKNOWN_DAY,
          kept: this.#keptId,
          clues: this.played.guesses.join(" "),
        }),
      );
    return !this.ours && button(label, edit);
  }

  get #keptId() {
    return this.keeper?.record.id ?? (this.id || this.params.get("mends"));
  }

  #address(changes) {
    return address("review", { ...Object.fromEntries(this.params), ...changes });
  }

  #amend(facts) {
    const guesses = this.played.guesses.join(" ");
    visit(this.#address({ guesses, game: null, mends: this.#keptId, ...facts }));
  }

  async #keep(review, recorded) {
    const { params, id, signal } = this;
    const clues = cluesOf(review);
    const game = { ...this.puzzle, history: undefined, clues, answer: review.answer };
    const [record, dated] = [{ id: this.#keptId }, (date) => this.#amend({ date })];
    // From here on the address only shows the record, so that Back to it undoes no later mend.
    const changed = () => {
      const kept = { game: !this.keeper.hasOtherRules && record.id, mends: null, date: game.date };
      if (!signal.aborted) remember(this.#address(kept), { replace: true });
    };
    this.keeper = new Keeper(game, record, { changed, dated });
    fill(this.record, this.keeper.element);
    if (id) return this.keeper.show(recorded && id);
    await this.keeper.keep({ edited: params.has("mends") });
    if (record.id && !this.keeper.hasOtherRules)
      await recordedReview(record.id, this.wishes, signal);
  }
}

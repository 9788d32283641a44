// Review: a finished game, graded row by row.

import { address, rulesIn, rulesOut, visit } from "../lib/address.js";
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { loadLexicon } from "../lib/lexicon.js";
import { toast } from "../lib/messages.js";
import { savedRules, savedWishes } from "../lib/saved.js";
import { button, field, form, load, textInput } from "../parts/controls.js";
import { importer } from "../parts/importer.js";
import { Keeper } from "../parts/keep.js";
import { listLink } from "../parts/rules.js";
import { wordOf } from "../parts/tiles.js";
import { reportOf } from "./report.js";

const split = (text) => (text ?? "").split(/[\s,]+/).filter(Boolean);
/** The address of an absurd game has its limit of guesses. */
const absurdIn = (params) =>
  params.has("absurd") && { absurd: true, max_guesses: Number(params.get("absurd")) || null };

export async function review(params, signal) {
  const rules = rulesIn(params);
  // An import, an example or a game played here brings its own rules. They end with that game.
  const own = params.has("lent") ? { ...savedRules.get(), date: null } : rules;
  const lexicon = await loadLexicon(rules, signal);
  const shown = split(params.get("guesses"));
  const guesses = textInput({
    value: shown.join(" "),
    required: true,
    placeholder: "crane sloth spilt",
  });
  const answer = textInput({ value: params.get("answer"), placeholder: "if you lost" });
  const date = h("input", { type: "date", value: rules.date });
  const go = (rules, values) => visit(address("review", { ...rulesOut(rules), ...values }));
  let keeper;

  function submit() {
    const typed = split(guesses.value);
    // Mending a word or giving the answer leaves most of the rows as they were.
    const same = 2 * typed.filter((row, place) => row === shown[place]).length > typed.length;
    const stays = (input) => (same || input.value !== input.defaultValue ? input.value.trim() : "");
    // Another game often opens as this one did, but it ends on another word.
    const mended = same && typed.length === shown.length && typed.at(-1) === shown.at(-1);
    const lent = mended ? params.get("lent") : same && params.has("lent") && "yes";
    const absurd = same && params.get("absurd");
    const untouched = [guesses, answer, date].every(
      ({ value, defaultValue }) => value === defaultValue,
    );
    const game = untouched && params.get("game");
    if (mended && !untouched) keeper?.retract();
    scrollTo(0, 0);
    go(
      { ...(same ? rules : own), date: stays(date) },
      { guesses: typed.join(" "), answer: stays(answer), lent, absurd, game },
    );
  }

  function imported({ boards: [rows, ...others], hard, date }) {
    if (others.length) return toast("A review covers a game of one board.");
    if (rows.some(({ word }) => !word))
      return toast("That grid has no words. Use a screenshot, or type your guesses.");
    const mode = hard && own.mode === "normal" ? "hard" : own.mode;
    const lent = mode !== own.mode && "yes";
    go(
      { ...own, date, mode },
      { guesses: rows.map((row) => `${row.word}:${row.pattern}`).join(" "), lent },
    );
  }

  /** No win is kept on an assumption. */
  function question(review) {
    const yes = () => {
      answer.value = review.answer;
      submit();
    };
    return h(
      ".cluster",
      h("b", "Was ", wordOf(review.answer, lexicon), " the answer?"),
      button("Yes, keep this game", yes),
      button("No", () => answer.focus()),
    );
  }

  function kept(review) {
    const { list, length, mode, date } = rules;
    const clues = review.rows.map(({ guess, pattern }) => `${guess}:${pattern}`);
    keeper = new Keeper({ list, length, mode, date, ...absurdIn(params), clues });
    keeper.add(review);
    return keeper.element;
  }

  const outcome = h(".stack");
  if (params.has("guesses")) {
    load(outcome, "Replaying your game…", async () => {
      const review = await graded(params, rules, signal);
      const ours = params.has("game") || ["example", "play"].includes(params.get("lent"));
      const real = review.finished && !ours;
      return reportOf(review, lexicon, real && (review.assumed ? question(review) : kept(review)));
    });
  }

  // Once there is a game, its verdict comes first and the form follows.
  return h(
    ".stack.review",
    outcome,
    h(".cluster.spread", h("h1", "Review a game"), listLink(lexicon, rules.mode)),
    form(
      submit,
      field("Your guesses", guesses, "wide"),
      field("Answer", answer),
      lexicon.dated && field("Puzzle's day", date, "day"),
      h("button.button.primary", "Review"),
      button("Screenshot", importer(own, imported, signal), { symbol: "image" }),
    ),
    !params.has("guesses") && invitation(),
  );
}

/** A game of the record is graded by its id, which also records its figures. */
async function graded(params, rules, signal) {
  const { familiar } = savedWishes.get();
  try {
    if (params.has("game"))
      return await post(
        `games/${encodeURIComponent(params.get("game"))}/review`,
        { familiar },
        signal,
      );
  } catch (error) {
    if (error.status !== 404) throw error;
  }
  const game = { guesses: split(params.get("guesses")), answer: params.get("answer") };
  return post("review", { ...rules, ...absurdIn(params), ...game, familiar }, signal);
}

function invitation() {
  const example = address("review", {
    list: "original",
    guesses: "crane sloth spilt",
    lent: "example",
  });
  return h(
    ".stack.empty",
    h("h2", "How well did you play?"),
    h(
      "p",
      "Type the guesses of a finished game, or paste its screenshot. Each row is scored for skill and for luck, beside the game that the solver would have played.",
    ),
    h("a.button", { href: example }, "See an example"),
  );
}

// Review: a finished game, graded row by row.

import { address, rulesIn, rulesOut, visit } from "../lib/address.js";
import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { loadLexicon } from "../lib/lexicon.js";
import { toast } from "../lib/messages.js";
import { button, field, form, load, textInput } from "../parts/controls.js";
import { importer } from "../parts/importer.js";
import { listLink } from "../parts/rules.js";
import { reportOf } from "./report.js";

const split = (text) => (text ?? "").split(/[\s,]+/).filter(Boolean);

export async function review(params, signal) {
  const rules = rulesIn(params);
  const lexicon = await loadLexicon(rules, signal);
  const guesses = textInput({
    value: params.get("guesses"),
    required: true,
    placeholder: "crane sloth spilt",
  });
  const answer = textInput({ value: params.get("answer"), placeholder: "the last guess" });
  const date = h("input", { type: "date", value: rules.date });
  const go = (changes, values) =>
    visit(address("review", { ...rulesOut({ ...rules, ...changes }), ...values }));
  const submit = () =>
    go(
      { date: date.value },
      { guesses: split(guesses.value).join(" "), answer: answer.value.trim() },
    );

  function imported({ boards: [rows, ...others], hard, date }) {
    if (others.length) toast("A review covers a game of one board.");
    else if (rows.some(({ word }) => !word))
      toast("That grid has no words. Use a screenshot, or type your guesses.");
    else
      go(
        { date, mode: hard ? "hard" : rules.mode },
        { guesses: rows.map((row) => `${row.word}:${row.pattern}`).join(" ") },
      );
  }

  const outcome = h(".stack");
  if (params.has("guesses")) {
    load(outcome, "Replaying your game…", async () =>
      reportOf(await graded(params, rules, signal), lexicon),
    );
  } else outcome.append(invitation());

  return h(
    ".stack.review",
    h(".cluster.spread", h("h1", "Skill or luck?"), listLink(lexicon, rules.mode)),
    form(
      submit,
      field("Your guesses", guesses, "wide"),
      field("Answer", answer),
      lexicon.dated && field("Puzzle's day", date),
      h("button.button.primary", "Review"),
      button("Import", importer(rules, imported, signal), { symbol: "image" }),
    ),
    outcome,
  );
}

/** A game played here is graded by its id while the server has it, which also records its skill. */
async function graded(params, rules, signal) {
  try {
    if (params.has("game"))
      return await post(
        `games/${encodeURIComponent(params.get("game"))}/review`,
        undefined,
        signal,
      );
  } catch (error) {
    if (error.status !== 404) throw error;
  }
  const rows = split(params.get("guesses"));
  const game = rows.some((row) => row.includes(":")) ? { clues: rows } : { guesses: rows };
  return post("review", { ...rules, ...game, answer: params.get("answer") }, signal);
}

function invitation() {
  const example = address("review", { list: "original", guesses: "crane sloth spilt" });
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

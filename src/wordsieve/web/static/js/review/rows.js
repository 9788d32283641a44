// The graded game: each row with its reason, and the words and figures a tap away.

import { fill, h } from "../lib/dom.js";
import { counted, decimal, risk } from "../lib/format.js";
import { card, disclosure, field, form, load, meter } from "../parts/controls.js";
import { notes, select, textInput } from "../parts/controls.js";
import { lookUps } from "../parts/meaning.js";
import { clueRow, wordOf } from "../parts/tiles.js";
import { wordsLeftChart } from "./chart.js";

const TOP = 99;
const MEANING =
  "Guesses to go is an average, and counts the guess itself. Skill compares it with that of the " +
  "best guess, whatever came of it. Luck places your colours among all that you could have got.";

/** `tryWord("2:short")` resolves to the grade of that word in that row's place. */
export function gradedRows(review, lexicon, tryWord) {
  const { rows, solver, answer, assumed, finished } = review;
  const secret = !finished && !answer;
  const grades = rows.map((row) => grade(row, lexicon, secret));
  const solverRows = solver.map(({ word, pattern }) => clueRow(word, pattern, lexicon, "mini"));
  const solverGame = h(".stack.tight", { role: "group", "aria-label": "The solver" }, solverRows);
  const aside = (text) => h("span.small", text);
  return [
    card("Row by row", aside(`skill and luck are out of ${TOP}`), h("ol.grades", grades)),
    answer && whatIf(rows, lexicon, tryWord),
    !assumed && notes(review.notes),
    disclosure("The figures, and the solver's game", "figures", () =>
      h(
        ".columns",
        card("Likely words left", aside("after each guess"), wordsLeftChart(review)),
        card("The figures", null, figuresTable(rows, lexicon), h("p.small", MEANING)),
        solver.length > 0 && card("The solver's game", null, solverGame),
      ),
    ),
  ];
}

function grade(row, lexicon, secret = false) {
  const score = (name, value) =>
    h(`.score.${name}`, h("span.small", name), h("b", value), meter(value / TOP));
  return h(
    "li",
    clueRow(row.guess, row.pattern, lexicon, "mini"),
    h(".scores", score("skill", row.skill), score("luck", row.luck)),
    h(
      ".stack.tight",
      h("p", row.reason ?? row.praise),
      row.remarks.map((remark) => h("p.small", remark)),
      !/^g+$/.test(row.pattern) && wordsLeft(row, lexicon, secret),
    ),
  );
}

function wordsLeft({ after, likely_after, likely_left, rare_left }, lexicon, secret) {
  const count = `It left ${counted(likely_after, likely_after < after ? "likely word" : "word")}`;
  // A game that is not over keeps its words to itself.
  if (likely_left.length + rare_left.length === 0) return h("p.small", count);
  const hidden = after - likely_left.length - rare_left.length;
  const leftOut = secret ? "words that could still be the answer" : counted(hidden, "crude word");
  const body = h(".stack.tight");
  const ontoggle = () =>
    fill(
      body,
      h("p.words", lookUps(likely_left, lexicon)),
      rare_left.length > 0 && [
        h("p.small", `And ${counted(rare_left.length, "rare word")}:`),
        h("p.words.rare", lookUps(rare_left, lexicon)),
      ],
      h(
        "p.small",
        "Tap a word for its meaning.",
        hidden > 0 && ` We leave out ${leftOut}.`,
      ),
    );
  return h("details.left", { ontoggle }, h("summary.small", count), body);
}

function whatIf(rows, lexicon, tryWord) {
  const word = textInput({ required: true });
  const places = rows.map(({ guess }, row) => [row + 1, `${row + 1}. ${lexicon.upper(guess)}`]);
  const weakest = rows.findLastIndex(({ skill }) => rows.every((other) => other.skill >= skill));
  const place = select("In place of", places, weakest + 1);
  const result = h(".stack", { "aria-live": "polite" });
  const submit = () =>
    load(result, "Grading…", async () => {
      const row = await tryWord(`${place.value}:${word.value.trim()}`);
      return h("ol.grades", grade(row, lexicon));
    });
  const fields = [field("Another word", word), field("In place of", place)];
  return h(
    "details.card.what-if",
    h("summary", "What if I had played…"),
    h(".stack", form(submit, fields, h("button.button.primary", "Try it")), result),
  );
}

function figuresTable(rows, lexicon) {
  const risky = rows.some(({ loss_chance }) => loss_chance > 0);
  const headings = ["Guesses to go", risky && "Risk of losing"].filter(Boolean);
  const line = (word, guesses, chance, own) =>
    h(
      "tr",
      { classes: [!own && "small"] },
      h("th", { scope: "row" }, !own && "best: ", word ? wordOf(word, lexicon) : "hidden"),
      h("td.number", decimal(guesses)),
      risky && h("td.number", risk(chance)),
    );
  const lines = rows.map((row) => [
    line(row.guess, row.expected_guesses, row.loss_chance, true),
    row.reason && line(row.best, row.best_expected_guesses, row.best_loss_chance, false),
  ]);
  const head = h("tr", h("th", "Guess"), ...headings.map((title) => h("th.number", title)));
  return h("table", h("thead", head), h("tbody", lines));
}

// The graded game: a verdict, each row with its reason, and the figures a tap away.

import { h } from "../lib/dom.js";
import { counted, decimal, risk, whole } from "../lib/format.js";
import { share } from "../lib/messages.js";
import { savedLook } from "../lib/saved.js";
import { button, card, disclosure, meter, notes } from "../parts/controls.js";
import { clueRow, wordOf } from "../parts/tiles.js";
import { wordsLeftChart } from "./chart.js";

const TOP = 99;
const WORDS_SHOWN = 6;

export function shareButton(review) {
  const text = () =>
    savedLook.get().contrast
      ? review.share.replaceAll("🟩", "🟧").replaceAll("🟨", "🟦")
      : review.share;
  return button("Share", () => share(text()), { kind: "primary", symbol: "share" });
}

/** The verdict's first sentence, which serves as a headline, and the others. */
export const verdictOf = ({ verdict }) => verdict.match(/^(?<result>.*?\.) ?(?<rest>.*)$/).groups;

export function scoreLine({ skill, luck }) {
  const score = (name, value) => h("span", `${name} `, h("b", value));
  return h("p.score-line", score("Skill", skill), " ", score("Luck", luck));
}

/** `record` says whether the game is kept, or asks what the review assumed. */
export function reportOf(review, lexicon, record) {
  const { rows, solver, finished } = review;
  const { result, rest } = verdictOf(review);
  const played = rows.map(({ guess, pattern }) => ({ word: guess, pattern }));
  const line = (name, clues) =>
    h(
      ".stack.tight",
      { role: "group", "aria-label": name },
      h("h3.small", name),
      clues.map(({ word, pattern }) => clueRow(word, pattern, lexicon, "mini")),
    );
  const grades = rows.map((row) => grade(row, lexicon));
  return [
    h(
      "section.card.outcome",
      { "aria-label": "Your game" },
      h(".stack.tight", h("h2.headline", result), h("p", rest)),
      h(".cluster.spread", scoreLine(review), finished && shareButton(review)),
      record,
    ),
    card("Row by row", h("span.small", `skill and luck are out of ${TOP}`), h("ol.grades", grades)),
    notes(review.notes),
    disclosure("The solver's game, and the figures", "figures", () =>
      h(
        ".columns",
        card(
          "Beside the solver",
          null,
          h(".lines", line("You", played), solver.length > 0 && line("The solver", solver)),
        ),
        card("Words left", h("span.small", "after each guess"), wordsLeftChart(rows)),
        card("The figures", null, figuresTable(rows, lexicon), h("p.small", MEANING)),
      ),
    ),
  ];
}

const MEANING =
  "Guesses to go is an average, and counts the guess itself. Skill compares it with that of the " +
  "best guess, whatever came of it. Luck places your colours among all that you could have got.";

function grade(row, lexicon) {
  const score = (name, value) =>
    h(`.score.${name}`, h("span.small", name), h("b", value), meter(value / TOP));
  const praise = row.before === 1 ? "Only one word was left." : "No guess was better.";
  return h(
    "li",
    clueRow(row.guess, row.pattern, lexicon, "mini"),
    h(".scores", score("skill", row.skill), score("luck", row.luck)),
    h(
      ".stack.tight",
      h("p", row.reason ?? praise),
      row.remarks.map((remark) => remark !== row.reason && h("p.small", remark)),
      !/^g+$/.test(row.pattern) && wordsLeft(row, lexicon),
    ),
  );
}

function wordsLeft({ after, left }, lexicon) {
  const named = left.slice(0, WORDS_SHOWN);
  return h(
    "p.small",
    `It left ${counted(after, "word")}`,
    named.map((word, place) => [place ? " " : ": ", wordOf(word, lexicon)]),
    named.length > 0 && named.length < after && ` and ${whole(after - named.length)} more`,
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

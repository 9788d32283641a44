// The graded game: its scores, its rows, and the solver's game beside it.

import { h } from "../lib/dom.js";
import { counted, decimal, risk, whole } from "../lib/format.js";
import { copy } from "../lib/messages.js";
import { badge, button, card, figures, meter, notes } from "../parts/controls.js";
import { clueRow } from "../parts/tiles.js";
import { wordsLeftChart } from "./chart.js";

const TOP = 99;

export function reportOf(review, lexicon, keep) {
  const { rows, solver, skill, luck, won, finished, summary, notes: remarks } = review;
  const played = rows.map(({ guess, pattern }) => ({ word: guess, pattern }));
  const line = (name, clues) =>
    h(
      ".stack.tight",
      { role: "group", "aria-label": name },
      h("h3.small", name),
      clues.map(({ word, pattern }) => clueRow(word, pattern, lexicon, "mini")),
    );
  const scores = figures([
    ["skill", skill],
    ["luck", luck],
    finished ? ["guesses", won ? rows.length : "X"] : ["so far", rows.length],
  ]);
  return [
    notes(remarks),
    h(
      ".columns",
      card(
        "Your game",
        button("Copy summary", () => copy(summary), { symbol: "copy", kind: "quiet" }),
        scores,
        keep && h("div", keep),
        h(
          "p.small",
          `Out of ${TOP}. Skill compares each guess with the best one, whatever came of it. Luck places each result among those that could have happened.`,
        ),
      ),
      card("Words left", h("span.small", "after each guess"), wordsLeftChart(rows)),
      card(
        "Beside the solver",
        null,
        h(".lines", line("You", played), solver.length > 0 && line("The solver", solver)),
      ),
    ),
    card(
      "Row by row",
      null,
      h(
        "ol.grades",
        rows.map((row) => grade(row, lexicon)),
      ),
    ),
  ];
}

function grade(row, lexicon) {
  const score = (name, value) =>
    h(`.score.${name}`, h("span.small", name), h("b", value), meter(value / TOP));
  const split = `${whole(row.before)} → ${counted(row.after, "word")}, from ${counted(row.groups.length, "group")}`;
  return h(
    "li",
    h(".stack.tight", clueRow(row.guess, row.pattern, lexicon, "mini"), h("span.small", split)),
    h(".scores", score("skill", row.skill), score("luck", row.luck)),
    h(
      ".stack.tight",
      h("p", verdict(row, lexicon), " ", badge(row.quality)),
      row.remarks.map((remark) => h("p.small", remark)),
    ),
  );
}

function verdict({ guess, best, cost, loss_chance, best_loss_chance }, lexicon) {
  if (best === guess) return "Nothing was better.";
  const word = h("span.word", lexicon.upper(best));
  if (cost >= 0.005) return [word, ` was better by ${decimal(cost)} guesses.`];
  if (loss_chance > best_loss_chance)
    return [word, ` was safer: a risk of ${risk(best_loss_chance)} against ${risk(loss_chance)}.`];
  return [word, " was better by a hair."];
}

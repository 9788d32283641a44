// The two lists of words in the advice: the best guesses, and the words that are left.

import { h } from "../lib/dom.js";
import { decimal, percent, risk, whole } from "../lib/format.js";
import { badge, button, card } from "../parts/controls.js";

/** `point(word)` is called as the pointer or the focus reaches a guess, `enter(word)` on a click. */
export function suggestionsCard({ suggestions, quality }, lexicon, { point, enter, absurd }) {
  // Under a proven best guess, mark the figures that are not.
  const rough = (guess) => quality === "proven" && guess.quality !== "proven";
  const line = ({ word, expected_guesses, loss_chance, possible, ...guess }) =>
    h(
      "tr",
      {
        "data-word": word,
        onpointerenter: () => point(word),
        onfocusin: () => point(word),
        onclick: () => enter(word),
      },
      h(
        "th",
        { scope: "row" },
        h("button.word", { "data-key": `guess ${word}` }, lexicon.upper(word)),
        possible && h("span.possible", { role: "img", "aria-label": "could be the answer" }),
      ),
      h("td.number", rough(guess) && "~", decimal(expected_guesses, absurd ? 0 : 2)),
      h("td.number", { classes: [loss_chance >= 0.005 ? "risky" : "muted"] }, risk(loss_chance)),
    );
  const headings = h(
    "tr",
    h("th", "Guess"),
    h("th.number", absurd ? "Guesses to win" : "Expected guesses"),
    h("th.number", "Risk"),
  );
  return card(
    "Best guesses",
    badge(quality),
    h("table.suggestions", h("thead", headings), h("tbody", suggestions.map(line))),
    h(
      "p.small",
      h("span.possible"),
      " could be the answer. The count includes this guess; risk is the chance of losing.",
      " A safer guess can stand above a quicker one.",
      suggestions.some(rough) && " ~ is an estimate.",
    ),
  );
}

export function candidatesCard({ candidates, remaining }, lexicon, { enter, more }) {
  const chip = ({ word, chance }) =>
    h(
      "li",
      h(
        "button.chip",
        {
          "--share": chance / candidates[0].chance,
          "data-key": `word ${word}`,
          onclick: () => enter(word),
        },
        h("span.word", lexicon.upper(word)),
        " ",
        h("span.small", percent(chance)),
      ),
    );
  const hidden = remaining - candidates.length;
  return card(
    "Possible words",
    h(
      "span.small",
      hidden
        ? `the likeliest ${whole(candidates.length)} of ${whole(remaining)}`
        : "with their chances",
    ),
    h("ul.chips", { "--length": lexicon.length }, candidates.map(chip)),
    hidden > 0 && h("div", button("Show more", more)),
  );
}

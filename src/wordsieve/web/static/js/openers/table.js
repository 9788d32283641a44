// The sortable table of first words.

import { fill, h } from "../lib/dom.js";
import { decimal, whole } from "../lib/format.js";

// `best` is the direction that puts the best first: -1 where high is good.
const COLUMNS = [
  { key: "word", title: "Word", best: 1 },
  { key: "letters", title: "Letter score", best: -1, text: whole },
  { key: "second", title: "Second" },
  { key: "entropy", title: "Entropy", best: -1, text: (bits) => decimal(bits, 3) },
  { key: "remaining", title: "Left on average", best: 1, text: (words) => decimal(words, 1) },
  { key: "worst", title: "Worst case", best: 1, text: whole },
];

export function secondWords({ second }, lexicon) {
  const shown = second
    .slice(0, 2)
    .map(({ word }) => lexicon.upper(word))
    .join(", ");
  return `${shown}${second.length > 2 ? ` and ${second.length - 2} more` : ""} (${whole(second[0].score)})`;
}

export function openerTable({ openers: rows, notes }, lexicon, pick) {
  const table = h("table.leaders", { classes: [lexicon.length > 7 && "long"] });

  function sort(by, direction) {
    const order = (one, other) => direction * ((one[by] > other[by]) - (one[by] < other[by]));
    const heading = ({ key, title, best, text }) => {
      const sorted = key === by && (direction > 0 ? "ascending" : "descending");
      const onclick = () => sort(key, key === by ? -direction : best);
      const label = best ? h("button", { "data-key": key, onclick }, title) : title;
      return h(`th.${key}`, { "aria-sort": sorted, classes: [text && "number"] }, label);
    };
    const cell = (row, { key, text }) => {
      if (text) return h(`td.number.${key}`, { classes: [key === by && "sorted"] }, text(row[key]));
      if (key === "second") return h("td.small.second", secondWords(row, lexicon));
      const possible =
        row.possible && h("span.possible", { role: "img", "aria-label": "could be the answer" });
      return h(
        "th",
        { scope: "row" },
        h("button.word", { onclick: () => pick(row.word) }, lexicon.upper(row.word)),
        possible,
      );
    };
    const lines = rows.toSorted(order).map((row) =>
      h(
        "tr",
        COLUMNS.map((column) => cell(row, column)),
      ),
    );
    fill(table, h("thead", h("tr", COLUMNS.map(heading))), h("tbody", lines));
  }

  sort("letters", -1);
  const key = h(
    "p.small",
    `${notes[0]} `,
    "Letter score gives 3 points for a green and 1 for a yellow. Entropy is how often a word halves the answers. Worst case is the most words that it can leave. ",
    h("span.possible"),
    " could be the answer.",
  );
  return [key, h(".scrolls", { tabindex: 0, role: "group", "aria-label": "First words" }, table)];
}

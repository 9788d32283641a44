// Where a word's letter score comes from.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { whole } from "../lib/format.js";
import { disclosure, load } from "../parts/controls.js";

const TITLES = ["Green × 3", "Yellow × 1", "Points"];

export function letterSums(words, word, lexicon, signal) {
  const line = ({ letter, in_place, elsewhere, points }) =>
    h(
      "tr",
      h("th.word", { scope: "row" }, lexicon.upper(letter)),
      [in_place, elsewhere, points].map((figure) => h("td.number", whole(figure))),
    );
  return disclosure("The sum behind its letter score", "sums", () => {
    const place = h(".stack");
    load(place, "Counting…", async () => {
      const { first } = await post("opener/sums", { ...words, opening: [word] }, signal);
      const head = h("tr", h("th", "Letter"), ...TITLES.map((title) => h("th.number", title)));
      return h("table.sums", h("thead", head), h("tbody", first.letters.map(line)));
    });
    return place;
  });
}

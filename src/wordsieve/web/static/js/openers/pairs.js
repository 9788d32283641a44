// The best two words to play first, whatever their colours.

import { h } from "../lib/dom.js";
import { decimal, whole } from "../lib/format.js";

export function pairsTable({ by, pairs, notes }, lexicon, pick) {
  const optimal = by === "optimal";
  const line = ({ first, second, score }) => {
    const words = `${lexicon.upper(first)}, ${lexicon.upper(second)}`;
    const choose = h("button.word", { onclick: () => pick(`${first},${second}`) }, words);
    return h(
      "tr",
      h("th", { scope: "row" }, choose),
      h("td.number", by === "letters" ? whole(score) : decimal(score, 3)),
    );
  };
  const headings = h(
    "tr",
    h("th", "Pair"),
    h("th.number", optimal ? "Guesses a game" : `Score by ${by}`),
  );
  return [
    h("table.pairs", h("thead", headings), h("tbody", pairs.map(line))),
    h("p.small", "For normal mode. ", notes.join(" ")),
  ];
}

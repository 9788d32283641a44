// The words that are left, with their chances.

import { h } from "../lib/dom.js";
import { percent, whole } from "../lib/format.js";
import { button, card } from "../parts/controls.js";
import { wordOf } from "../parts/tiles.js";

export function candidatesCard({ candidates, remaining, screened }, lexicon, { enter, more, all }) {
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
        wordOf(word, lexicon),
        " ",
        h("span.small", percent(chance)),
      ),
    );
  const hidden = remaining - candidates.length;
  const rest =
    hidden === screened ? button("Show crude words too", all) : button("Show more", more);
  return card(
    "Possible words",
    h(
      "span.small",
      hidden
        ? `the likeliest ${whole(candidates.length)} of ${whole(remaining)}`
        : "with their chances",
    ),
    h("ul.chips", { "--length": lexicon.length }, candidates.map(chip)),
    hidden > 0 && h("div", rest),
  );
}

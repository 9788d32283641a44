// The words that are left, with their chances.

import { h } from "../lib/dom.js";
import { counted, percent, whole } from "../lib/format.js";
import { button, card } from "../parts/controls.js";
import { meaningButton } from "../parts/meaning.js";
import { wordOf } from "../parts/tiles.js";

export function candidatesCard(board, lexicon, { enter, more, all }, title) {
  const { candidates, remaining, likely, screened } = board;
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
      meaningButton(word, lexicon),
    );
  const hidden = remaining - candidates.length;
  const rest =
    hidden === screened ? button("Show crude words too", all) : button("Show more", more);
  const count =
    likely < remaining
      ? `${counted(likely, "likely word")} and ${whole(remaining - likely)} rare`
      : counted(likely, "word");
  return card(
    title || "Possible words",
    h("span.small", `${count}, likeliest first`),
    h("ul.chips", { "--length": lexicon.length }, candidates.map(chip)),
    hidden > 0 && h("div", rest),
  );
}

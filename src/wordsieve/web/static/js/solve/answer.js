// What most players came for: the word to play, why, and the likeliest answers.

import { h } from "../lib/dom.js";
import { whole } from "../lib/format.js";
import { meaningButton } from "../parts/meaning.js";
import { wordOf } from "../parts/tiles.js";

const LIKELIEST = 5;

/** The player's own opener comes first for as long as they keep to it. */
export function answerOf({ suggestions: [best], asked: [own], why }, lexicon, enter) {
  const { word } = own ?? best;
  const play = { "data-key": `play ${word}`, onclick: () => enter(word) };
  const reason =
    word === best.word
      ? why
      : ["It is your own opening. Ours is ", wordOf(best.word, lexicon), "."];
  const choice = h("button.play-word", play, "Play ", wordOf(word, lexicon));
  return [h(".cluster.near", choice, meaningButton(word, lexicon)), h("p.why", reason)];
}

export function likeliest({ candidates, likely, remaining }, lexicon, enter) {
  if (remaining < 2) return null;
  const shown = candidates.slice(0, Math.min(LIKELIEST, likely));
  const choice = ({ word }) =>
    h(
      "button",
      { "data-key": `likely ${word}`, onclick: () => enter(word) },
      wordOf(word, lexicon),
    );
  const more = likely - shown.length;
  // Where all are as likely as each other, the first few are only a sample.
  const ranked = candidates[0]?.chance > candidates.at(-1)?.chance;
  return h(
    "p.likeliest",
    h("span.small", ranked ? "Likeliest:" : "Could be:"),
    shown.map(choice),
    more > 0 && h("span.small", `and ${whole(more)} more`),
  );
}

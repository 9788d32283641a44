// What the advice has to say beyond its lists: traps, conflicts and their repairs, remarks.

import { h } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { notice } from "../parts/controls.js";
import { clueRow, wordList } from "../parts/tiles.js";

const EXAMPLES = 3;

export const trapNotice = ({ message }) => notice("warning", h("p", h("b", "Trap. "), message));

const some = (words, lexicon, discreet) =>
  discreet || words.length > EXAMPLES ? counted(words.length, "word") : wordList(words, lexicon);

/** With `discreet`, repairs name no word that fits. */
function offers(repairs, lexicon, { discreet, repair }) {
  const offer = ({ row, word, pattern, candidates }) =>
    h(
      "button.button.repair",
      { onclick: () => repair(row - 1, pattern) },
      `Make row ${row}`,
      clueRow(word, pattern, lexicon, "mini"),
      h("span.small", "leaves ", some(candidates, lexicon, discreet)),
    );
  return h(".cluster", repairs.map(offer));
}

export function impossibleNotice({ row, reason, repairs }, name, lexicon, options) {
  const why = h("p", { role: "alert" }, h("b", name, `Row ${row}: `), reason, ".");
  return notice("error", why, offers(repairs, lexicon, options));
}

/** A board's conflict, or its far-fetched words, and the repairs. */
export function repairNotice({ conflict_row, repairs, unlisted }, name, lexicon, options) {
  if (!conflict_row && !repairs.length) return null;
  const trouble = conflict_row
    ? `Nothing fits after row ${conflict_row}.`
    : "Only far-fetched words fit.";
  const advice = repairs.length
    ? " Is one tile the wrong colour?"
    : " Check its letters and colours.";
  const legal = options.discreet
    ? counted(unlisted.length, "word")
    : wordList(unlisted.slice(0, 20), lexicon);
  return notice(
    conflict_row ? "error" : "warning",
    h("p", h("b", name, trouble), advice),
    unlisted.length > 0 &&
      h("p", "Outside this list's answers, these legal guesses fit: ", legal, "."),
    offers(repairs, lexicon, options),
  );
}

// What the advice has to say beyond its lists: traps, conflicts and their repairs, remarks.

import { h } from "../lib/dom.js";
import { counted } from "../lib/format.js";
import { button, notice } from "../parts/controls.js";
import { clueRow } from "../parts/tiles.js";

const EXAMPLES = 3;

export function trapNotice({ message, escape }, lexicon, enter) {
  const way =
    escape &&
    h(
      "div",
      button(`Play ${lexicon.upper(escape)}`, () => enter(escape)),
    );
  return notice("warning", h("p", h("b", "Trap. "), message), way);
}

/** A board's conflict and repairs. With `discreet`, they name no word that fits. */
export function repairNotice(board, name, lexicon, { discreet, repair }) {
  const { conflict_row, repairs, unlisted } = board;
  if (!conflict_row && !repairs.length) return null;
  const some = (words) =>
    discreet || words.length > EXAMPLES
      ? counted(words.length, "word")
      : words.map(lexicon.upper).join(", ");
  const offer = ({ row, word, pattern, candidates }) =>
    h(
      "button.button.repair",
      { onclick: () => repair(row - 1, pattern) },
      `Make row ${row}`,
      clueRow(word, pattern, lexicon, "mini"),
      h("span.small", `leaves ${some(candidates)}`),
    );
  const trouble = conflict_row
    ? `Nothing fits after row ${conflict_row}.`
    : "Only far-fetched words fit.";
  const legal = discreet ? some(unlisted) : unlisted.slice(0, 20).map(lexicon.upper).join(", ");
  return notice(
    conflict_row ? "error" : "warning",
    h(
      "p",
      h("b", name, trouble),
      repairs.length ? " Is one tile the wrong colour?" : " Check its letters and colours.",
    ),
    unlisted.length > 0 &&
      h("p", `Outside this list's answers, these legal guesses fit: ${legal}.`),
    h(".cluster", repairs.map(offer)),
  );
}

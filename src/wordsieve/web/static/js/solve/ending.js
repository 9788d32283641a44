// What stands in place of advice when one word is left, or the game is over.

import { address, rulesOut } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { button } from "../parts/controls.js";
import { keepButton } from "../parts/keep.js";
import { clueRow } from "../parts/tiles.js";

export function onlyWordCard(word, lexicon, enter) {
  return h(
    ".stack.empty.verdict",
    h("p", "It can only be"),
    clueRow(word, "g".repeat(lexicon.length), lexicon, "mini"),
    button(`Play ${lexicon.upper(word)}`, () => enter(word), { kind: "primary" }),
  );
}

/** `position` is the finished game, if it kept to the limit. */
export function endingCard(text, position, restart) {
  const game = position && position.boards === 1 && !position.absurd && position;
  const href = game && address("review", { ...rulesOut(game), guesses: game.clues.join(" ") });
  return h(
    ".stack.empty",
    h("p", text, game && " See how much of it was skill, and how much was luck."),
    h(
      ".cluster.centred",
      game && h("a.button.primary", { href }, "Review this game"),
      position && keepButton(position),
      button("Start another", restart),
    ),
  );
}

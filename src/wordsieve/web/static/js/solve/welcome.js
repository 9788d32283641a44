// The questions of a first visit: which game, and how much help.

import { h } from "../lib/dom.js";
import { savedLook } from "../lib/saved.js";
import { button } from "../parts/controls.js";
import { gameChooser } from "../parts/games.js";

/** A link with clues opens at once. A player who has already chosen hints is not asked. */
export function isFirstVisit(params) {
  const { welcomed, hintsOnly } = savedLook.get();
  return !welcomed && !hintsOnly && !params.has("clues");
}

export function welcomeCard(game, done) {
  const choice = (label, about, hintsOnly) => {
    const choose = () => {
      savedLook.set({ hintsOnly, welcomed: true });
      done();
    };
    return h(".stack.tight", button(label, choose, { kind: "primary" }), h("p.small", about));
  };
  return h(
    "section.card.answer.welcome",
    { "aria-label": "Welcome" },
    h("h2", "Which game?"),
    gameChooser(game),
    h("h2", "How much help would you like?"),
    h(
      ".pair",
      choice("Hints only", "Clues that lead you to a word, one at a time.", true),
      choice("The best guess", "The word to play next, and why.", false),
    ),
    h("p.small", "You can change this at any time."),
  );
}

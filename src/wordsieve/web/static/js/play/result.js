// The end of a game: the verdict, the grid to share, and what to do next.

import { address, rulesOut } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { copy } from "../lib/messages.js";
import { savedLook } from "../lib/saved.js";
import { button, notes } from "../parts/controls.js";

export function resultCard(game, lexicon, again) {
  const { won, guesses, boards, result } = game;
  const share = savedLook.get().contrast ? result.share_contrast : result.share;
  const missed = result.answers.filter((_, board) => !boards[board].solved).map(lexicon.upper);
  const rules = { list: lexicon.name, length: lexicon.length, mode: game.mode, history: false };
  const href = address("review", {
    ...rulesOut(rules),
    guesses: guesses.join(" "),
    answer: result.answers[0],
    game: game.id,
    absurd: game.kind === "absurd" && game.max_guesses,
    lent: "yes",
  });
  const next = game.day
    ? h("a.button", { href: address("play", { kind: "random" }) }, "Play another")
    : button("Play another", again);
  return h(
    "section.card.result",
    { "aria-label": "Result" },
    h(
      ".stack",
      h(
        ".stack.tight",
        h(
          "h2.headline",
          won ? `Solved in ${guesses.length}` : result.resigned ? "Given up" : "Out of guesses",
        ),
        !won &&
          h(
            "p",
            missed.length > 1 ? "You missed " : "The word was ",
            h("span.word", missed.join(", ")),
            ".",
          ),
        game.day && h("p.small", "A new daily word comes at midnight."),
      ),
      notes(game.notes, "warning"),
      h(
        ".cluster",
        result.reviewable && h("a.button.primary", { href }, "Review this game"),
        button("Copy result", () => copy(share), { symbol: "copy" }),
        next,
      ),
    ),
    h(
      "pre.share",
      { role: "img", "aria-label": `The grid to share: ${share.split("\n")[0]}` },
      share,
    ),
  );
}

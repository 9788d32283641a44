// The end of a game: the verdict, the grid to share, and what to do next.

import { address, rulesOut } from "../lib/address.js";
import { h } from "../lib/dom.js";
import { share } from "../lib/messages.js";
import { savedLook } from "../lib/saved.js";
import { button, notes } from "../parts/controls.js";
import { aboutTheWord, parNote } from "../review/verdict.js";

export function resultCard(game, lexicon, again) {
  const { won, guesses, boards, result } = game;
  const grid = savedLook.get().contrast ? result.share_contrast : result.share;
  const missed = result.answers.filter((_, board) => !boards[board].solved).map(lexicon.upper);
  const rules = { list: lexicon.name, length: lexicon.length, mode: game.mode, history: false };
  const href = address("review", {
    ...rulesOut(rules),
    guesses: guesses.join(" "),
    answer: result.answers[0],
    game: game.id,
    absurd: game.kind === "absurd" && game.max_guesses,
    lent: "play",
  });
  const next =
    game.day && !game.outdated
      ? h("a.button", { href: address("play", { kind: "random" }) }, "Play another")
      : button(game.day ? "Play today's word" : "Play another", again);
  const { outcome, resigned } = result;
  const score = won ? `Solved in ${guesses.length}.` : resigned ? "Given up." : "Out of guesses.";
  const lead = missed.length > 1 ? "You missed " : "The word was ";
  const answers = !won && h("p", lead, h("span.word", missed.join(", ")), ".");
  return h(
    "section.card.result",
    { "aria-label": "Result" },
    h("h2.headline", outcome?.headline ?? score),
    outcome ? aboutTheWord(outcome) : answers,
    notes(game.notes, "warning"),
    h(
      ".cluster",
      result.reviewable && h("a.button.primary", { href }, "Review this game"),
      button("Share", () => share(grid), { symbol: "share" }),
      next,
    ),
    game.day && !game.outdated && h("p.small", "Our next daily word comes at midnight."),
    outcome && parNote(outcome),
  );
}

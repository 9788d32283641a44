// How a game came out, as Solve, Play and Review all tell it. The sentences are the service's.

import { h } from "../lib/dom.js";
import { share } from "../lib/messages.js";
import { savedLook } from "../lib/saved.js";
import { button, loading } from "../parts/controls.js";
import { dictionaryLink } from "../parts/meaning.js";

/** What follows the headline: how hard the word was, and what it means. */
export function aboutTheWord({ difficulty, definition, link }) {
  const lookUp = dictionaryLink(link, "See its meaning in Wiktionary");
  return [
    difficulty && h("p", difficulty),
    (definition || lookUp) && h("p.definition", definition ?? lookUp),
  ];
}

export const parNote = ({ par_note }) => par_note && h("p.small.par-note", par_note);

/** Skill, luck and Share. Until the `review` comes, they hold their place. */
export function scoreLine(review, { shared = true } = {}) {
  const score = (name, value) => h("span", `${name} `, h("b", value));
  const text = () =>
    savedLook.get().contrast
      ? review.share.replaceAll("🟩", "🟧").replaceAll("🟨", "🟦")
      : review.share;
  const attributes = { kind: "primary", symbol: "share", disabled: !review };
  return h(
    ".cluster.spread.graded",
    review
      ? h("p.score-line", score("Skill", review.skill), " ", score("Luck", review.luck))
      : loading("Grading…"),
    shared && button("Share", () => share(text()), attributes),
  );
}

// The two lists of words in the advice: the best guesses, and the words that are left.

import { h } from "../lib/dom.js";
import { decimal, percent, risk, whole } from "../lib/format.js";
import { savedWishes } from "../lib/saved.js";
import { badge, button, card, figures, iconButton, toggle } from "../parts/controls.js";

/** `point(word)` is called as the pointer or the focus reaches a guess, `enter(word)` on a click. */
export function suggestionsCard(reply, lexicon, absurd, { point, enter, avoid }) {
  const { suggestions, quality, asked, best_familiar, caveat, loss_price } = reply;
  // Under a proven best guess, mark the figures that are not.
  const rough = (guess) => quality === "proven" && guess.quality !== "proven";
  const line = (guess, tag) => {
    const { word, expected_guesses, loss_chance } = guess;
    const capitals = lexicon.upper(word);
    const drop = (event) => (event.stopPropagation(), avoid(word));
    const events = {
      onpointerenter: () => point(word),
      onfocusin: () => point(word),
      onclick: () => enter(word),
    };
    return h(
      "tr",
      { "data-word": word, ...events },
      h(
        "th",
        { scope: "row" },
        h("button.word", { "data-key": `guess ${word}` }, capitals),
        guess.plausible && h("span.possible", { role: "img", "aria-label": "could be the answer" }),
        tag && h("span.badge", tag),
      ),
      h("td.number", rough(guess) && "~", decimal(expected_guesses, absurd ? 0 : 2)),
      !absurd &&
        h("td.number", { classes: [loss_chance >= 0.005 ? "risky" : "muted"] }, risk(loss_chance)),
      h("td.drop", iconButton("close", `My game refuses ${capitals}`, drop)),
    );
  };
  const mine = (guess) => asked.some(({ word }) => word === guess.word);
  const others = suggestions.filter((guess) => !mine(guess));
  const familiar =
    best_familiar && ![...asked, ...others].some(({ word }) => word === best_familiar.word);
  const headings = h(
    "tr",
    h("th", "Guess"),
    h("th.number", absurd ? "Guesses to win" : "Expected guesses"),
    !absurd && h("th.number", "Risk"),
    h("td"),
  );
  const lines = [
    asked.map((guess) => line(guess, "yours")),
    others.map((guess) => line(guess, !guess.familiar && "rare")),
    familiar && line(best_familiar, "familiar"),
  ];
  const wish = (label, name) =>
    toggle(label, savedWishes.get()[name], (on) => savedWishes.set({ [name]: on }));
  const ranking = loss_price > 0 && suggestions.some(({ loss_chance }) => loss_chance > 0);
  return card(
    "Best guesses",
    h(
      "span.cluster",
      suggestions[0].certain && !absurd && h("span.badge.proven", "certain win"),
      badge(quality),
    ),
    h("table.suggestions", h("thead", headings), h("tbody", lines)),
    h(
      ".cluster.wishes",
      wish("Familiar words", "familiar"),
      !absurd && wish("Protect my streak", "safest"),
    ),
    h(
      "p.small",
      h("span.possible"),
      " could be the answer. The count includes this guess",
      absurd ? "." : "; risk is the chance of losing.",
      ranking && ` In the order, a loss counts as ${whole(loss_price)} guesses.`,
      suggestions.some(rough) && " ~ is an estimate.",
      " × drops a word that your game refuses. ",
      caveat,
    ),
  );
}

/** What the word just entered is worth, beside the best. */
export function ownWordCard({ word, outlook, best, refusal }, lexicon, absurd) {
  const title = `Your word, ${lexicon.upper(word)}`;
  if (refusal) return card(title, null, h("p.small", refusal));
  const places = absurd ? 0 : 2;
  const gap = decimal(Math.abs(outlook.gap), places);
  const rival = h("span.word", lexicon.upper(best.word));
  const verdict =
    best.word === word
      ? "No guess is better."
      : Number(gap) === 0
        ? ["About as quick as ", rival, "."]
        : outlook.gap > 0
          ? [rival, ` would save ${gap} guesses.`]
          : [`Quicker by ${gap} than `, rival, ", but less safe."];
  const shown = [
    ["guesses expected", decimal(outlook.expected_guesses, places)],
    ["risk", risk(outlook.loss_chance)],
  ];
  return card(
    title,
    badge(outlook.quality),
    figures(shown.slice(0, absurd ? 1 : 2)),
    h("p", verdict),
  );
}

export function candidatesCard({ candidates, remaining }, lexicon, { enter, more }) {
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
        h("span.word", lexicon.upper(word)),
        " ",
        h("span.small", percent(chance)),
      ),
    );
  const hidden = remaining - candidates.length;
  return card(
    "Possible words",
    h(
      "span.small",
      hidden
        ? `the likeliest ${whole(candidates.length)} of ${whole(remaining)}`
        : "with their chances",
    ),
    h("ul.chips", { "--length": lexicon.length }, candidates.map(chip)),
    hidden > 0 && h("div", button("Show more", more)),
  );
}

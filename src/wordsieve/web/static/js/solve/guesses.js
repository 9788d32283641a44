// The best guesses, with all that shows why each stands where it does, and the player's own word.

import { h } from "../lib/dom.js";
import { decimal, risk, whole } from "../lib/format.js";
import { savedWishes } from "../lib/saved.js";
import { badge, card, figures, iconButton, toggle } from "../parts/controls.js";
import { meaningButton } from "../parts/meaning.js";
import { wordOf } from "../parts/tiles.js";

/** The columns after the word. A column of zeros is not shown. */
function columnsOf({ suggestions, quality }, { absurd, safest }) {
  // Under a proven best guess, mark the figures that are not.
  const rough = (guess) => (quality === "proven" && guess.quality !== "proven" ? "~" : "");
  const risky = suggestions.some(({ loss_chance }) => loss_chance > 0);
  const counted = safest && suggestions.some(({ lost }) => lost);
  const length = (guess) => rough(guess) + decimal(guess.expected_guesses, absurd ? 0 : 2);
  return [
    { title: "Guesses to go", text: length },
    risky && { title: "Risk of losing", text: (guess) => risk(guess.loss_chance), warns: true },
    counted && { title: "Words lost", text: (guess) => whole(guess.lost ?? 0) },
  ].filter(Boolean);
}

/** `point(word)` is called as the pointer or the focus reaches a guess, `enter(word)` on a click. */
export function suggestionsCard(reply, position, lexicon, { point, enter, avoid }) {
  const { suggestions, asked, best_familiar, unlimited } = reply;
  const columns = columnsOf(reply, position);

  function line(guess, tag) {
    const { word } = guess;
    const capitals = lexicon.upper(word);
    const drop = (event) => (event.stopPropagation(), avoid(word));
    const tone = (warns) => warns && (guess.loss_chance >= 0.005 ? "risky" : "muted");
    return h(
      "tr",
      {
        "data-word": word,
        onpointerenter: () => point(word),
        onfocusin: () => point(word),
        onclick: () => enter(word),
      },
      h(
        "th",
        { scope: "row" },
        h("button", { "data-key": `guess ${word}` }, wordOf(word, lexicon)),
        guess.plausible && h("span.possible", { role: "img", "aria-label": "could be the answer" }),
        tag && h("span.badge", tag),
      ),
      columns.map(({ text, warns }) => h("td.number", { classes: [tone(warns)] }, text(guess))),
      h("td.drop", meaningButton(word, lexicon)),
      h("td.drop", iconButton("close", `My game refuses ${capitals}`, drop)),
    );
  }

  const remark = (guess) =>
    guess.loses_likely && !suggestions[0].loses_likely ? "unsafe" : !guess.familiar && "obscure";
  const others = suggestions.filter((guess) => !asked.some(({ word }) => word === guess.word));
  const lines = [
    asked.map((guess) => line(guess, "yours")),
    others.map((guess) => line(guess, remark(guess))),
    best_familiar &&
      !suggestions.some(({ familiar }) => familiar) &&
      line(best_familiar, "familiar"),
  ];
  const headings = h(
    "tr",
    h("th", "Guess"),
    columns.map(({ title }) => h("th.number", title)),
    h("td", { colspan: 2 }),
  );
  const wish = (label, name) =>
    toggle(label, savedWishes.get()[name], (on) => savedWishes.set({ [name]: on }));
  const table = h("table.suggestions", h("thead", headings), h("tbody", lines));
  return card(
    "Best guesses",
    badge(reply.quality),
    h(".scrolls", table),
    h(
      ".cluster.wishes",
      wish("Familiar words", "familiar"),
      !unlimited && position.boards === 1 && wish("Protect my streak", "safest"),
    ),
    legend(reply, table.textContent),
  );
}

/** Explains just what the table shows. */
function legend({ caveat, certain, unlimited }, table) {
  return h(
    "p.small",
    h("span.possible"),
    " could be the answer. Guesses to go is an average, and counts this one.",
    table.includes("Risk") && " A safer guess can stand above a quicker one.",
    table.includes("unsafe") && " An unsafe guess can lose a likely word.",
    table.includes("~") && " ~ marks a rough figure.",
    " × drops a word that your game refuses.",
    certain && !unlimited && " Follow the advice and the win is certain, whatever the answer.",
    caveat && ` ${caveat}`,
  );
}

/** How a guess compares with the best, given the guesses that it adds. */
export function comparison(gap, best, lexicon, places = 2) {
  const [size, rival] = [decimal(Math.abs(gap), places), wordOf(best, lexicon)];
  if (Number(size) === 0) return ["About as quick as ", rival, "."];
  return gap > 0
    ? [rival, ` would save ${size} guesses.`]
    : [`Quicker by ${size} than `, rival, ", which is safer."];
}

/** What the word just entered is worth, beside the best. */
export function ownWordCard({ word, position, outlook, best, refusal }, lexicon) {
  const title = `Your word, ${lexicon.upper(word)}`;
  if (refusal) return card(title, null, h("p.small", refusal));
  const places = position.absurd ? 0 : 2;
  const length = ["guesses to go", decimal(outlook.expected_guesses, places)];
  return card(
    title,
    badge(outlook.quality),
    figures(
      !outlook.loss_chance ? [length] : [length, ["risk of losing", risk(outlook.loss_chance)]],
    ),
    h(
      "p",
      best.word === word
        ? "No guess is better."
        : comparison(outlook.gap, best.word, lexicon, places),
    ),
  );
}

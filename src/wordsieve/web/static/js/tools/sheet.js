// A cheat sheet: the reply to each pattern of one opener, fit to print.

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { percent } from "../lib/format.js";
import { savedOpeners, savedWishes } from "../lib/saved.js";
import { button, card, field, form, load, textInput } from "../parts/controls.js";
import { clueRow } from "../parts/tiles.js";
import { openerKey } from "../solve/asking.js";

export function sheet({ params, rules, lexicon, go, signal }) {
  const opener = params.get("word");
  const word = textInput({
    required: true,
    value: opener ?? savedOpeners.get()[openerKey(lexicon)]?.[0],
  });
  const outcome = h(".stack");
  if (opener)
    load(
      outcome,
      "Finding the reply to every pattern. On a phone this can take a minute…",
      async () =>
        sheetCard(await post("sheet", { ...rules, ...savedWishes.get(), opener }, signal), lexicon),
    );
  const ask = form(
    () => go({ word: word.value.trim() }),
    field("Your opener", word),
    h("button.button.primary", "Make the sheet"),
  );
  const about = h("p.muted", "What to play second, for every way that your first word can fall.");
  return [h(".stack.unprinted", about, ask), outcome];
}

function sheetCard({ opener, list, mode, familiar, safest, rows }, lexicon) {
  const item = ({ pattern, guess, chance }) =>
    h(
      "li",
      clueRow(opener, pattern, lexicon, "mini"),
      h("span.word", lexicon.upper(guess)),
      h("span.small", percent(chance)),
    );
  const game = [
    `${list} list`,
    `${mode} mode`,
    familiar && "familiar words",
    safest && "safest play",
  ];
  return card(
    `Replies to ${lexicon.upper(opener)}`,
    h(
      ".unprinted",
      button("Print", () => print()),
    ),
    h(
      "p.small",
      `${game.filter(Boolean).join(", ")}. Find your colours, likeliest first, and play the word beside them.`,
    ),
    h("ol.sheet", { "--length": lexicon.length }, rows.map(item)),
  );
}
